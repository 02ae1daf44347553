import { html } from 'lit';
import { TITLES, type Page } from '../site.js';
import { ARCADE } from '../skin/arcade.js';

export function createPlayPage(update: () => void): Page {
  let isArcade = false;

  function changeSkin(): void {
    isArcade = !isArcade;
    update();
  }

  // The games come before their captions, so that a phone's first screen holds a whole one.
  return ({ text: { play: text }, theme }) => html`
    <div class="headline">
      <h1 tabindex="-1">${text.title}</h1>
      <button id="skin" aria-pressed=${isArcade} @click=${changeSkin}>${text.skin}</button>
    </div>
    <div class="games" .style=${isArcade ? ARCADE : ''}>
      <section aria-labelledby="frog-title">
        <grenouillo-land rules="fair" theme=${theme}></grenouillo-land>
        <h2 id="frog-title">${TITLES.frog}</h2>
        <p>${text.frog}</p>
      </section>
      <section aria-labelledby="maze-title">
        <labyrinthe-game theme=${theme}></labyrinthe-game>
        <h2 id="maze-title">${TITLES.maze}</h2>
        <p>${text.maze}</p>
      </section>
    </div>
    <div class="onward">
      <p>${text.lead} ${text.skinNote}</p>
      <a class="button primary" href="#embed">${text.toEmbed}</a>
      <a class="button" href="#inspect">${text.toInspect}</a>
    </div>
  `;
}
