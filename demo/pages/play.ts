import { html, type TemplateResult } from 'lit';
import { renderLinks } from '../frame.js';
import {
  MODES,
  SERVER,
  shareUrlOf,
  TAGS,
  TITLES,
  type GameName,
  type Page,
  type Site,
} from '../site.js';
import { ARCADE } from '../skin/arcade.js';
import { imageOf } from '../skin/pixels.js';
import { FROG } from '../skin/sprites.js';

type Mode = (typeof MODES)[number];

/** What each mode gives the two tags. */
const GAMES: Record<Mode, Record<GameName, Record<string, string>>> = {
  play: { frog: { rules: 'fair', persist: 'demo-play' }, maze: { persist: 'demo-play' } },
  daily: {
    frog: { rules: 'still', seed: 'daily', persist: 'demo-daily' },
    maze: { puzzle: '2', seed: 'daily', persist: 'demo-daily' },
  },
  levels: {
    frog: { levels: 'campaign', persist: 'demo-levels' },
    maze: { levels: 'campaign', persist: 'demo-levels' },
  },
  friend: { frog: { rules: 'fair' }, maze: { seats: 'human human', cards: '3' } },
};

export function createPlayPage(update: () => void): Page {
  /** Each is made when first shown, and then waits for the visitor's return. */
  const elements = new Map<string, HTMLElementTagNameMap[(typeof TAGS)[GameName]]>();
  let isArcade = false;

  function changeSkin(): void {
    isArcade = !isArcade;
    update();
  }

  // The games come before their captions, so that a phone's first screen holds a whole one.
  function renderGame(game: GameName, mode: Mode, { text, theme }: Site): TemplateResult {
    const key = `${mode} ${game}`;
    const element =
      elements.get(key) ??
      Object.assign(document.createElement(TAGS[game]), GAMES[mode][game], {
        server: SERVER,
        shareUrl: shareUrlOf(game),
      });
    elements.set(key, element);
    element.setAttribute('theme', theme);
    return html`<section aria-labelledby="${game}-title">
      ${element}
      <h2 id="${game}-title">${TITLES[game]}</h2>
      <p>${text.play.captions[mode === 'friend' && SERVER ? 'online' : mode][game]}</p>
    </section>`;
  }

  return (site) => {
    const { play: text } = site.text;
    const mode = MODES.find((name) => name === site.page) ?? 'play';
    const order: GameName[] = mode === 'friend' ? ['maze', 'frog'] : ['frog', 'maze'];
    return html`
      <div class="headline">
        <h1 tabindex="-1">${text.titles[mode]}</h1>
        ${renderLinks(MODES, mode, text.modes, text.chooseMode)}
        <button id="skin" title=${text.skin} aria-pressed=${isArcade} @click=${changeSkin}>
          <i .style="background-image: ${imageOf(FROG)}"></i><span>${text.skin}</span>
        </button>
      </div>
      <div class="games" .style=${isArcade ? ARCADE : ''}>
        ${order.map((game) => renderGame(game, mode, site))}
      </div>
      <div class="onward">
        <p>${text.lead} ${text.skinNote}</p>
        <a class="button primary" href="#embed">${text.toEmbed}</a>
        <a class="button" href="#edit">${text.toEdit}</a>
        <a class="button" href="#inspect">${text.toInspect}</a>
      </div>
    `;
  };
}
