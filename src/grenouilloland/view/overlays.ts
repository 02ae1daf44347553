import { html, nothing, type TemplateResult } from 'lit';
import type { Commands } from '../../widget/screen/commands.js';
import { button } from '../../widget/screen/controls.js';
import type { Game } from '../rules/types.js';
import { frogArt } from './art.js';
import { scoreOf } from './score.js';
import type { PondScreen } from './screen.js';

function endScreen(screen: PondScreen, game: Game, commands: Commands): TemplateResult {
  const { t, isNewBest, isCopied } = screen;
  const { outcome, frog, pond } = game;
  const share = {
    name: 'share',
    label: t(isCopied ? 'share.done' : 'share'),
    run: () => void screen.share(),
  };
  // On the far side from the frog, so that its fate stays in sight.
  return html`<div class="overlay ${frog.at[0] < pond.length / 2 ? 'low' : 'high'}">
    <div class="sheet late" part="end-screen">
      <p class="title">${t(outcome === 'won' ? (isNewBest ? 'best.new' : 'won') : 'lost')}</p>
      <p>
        ${outcome && t(`outcome.${outcome}`)}
        ${outcome === 'won' ? html`<b>${t('score', { ...scoreOf(game) })}</b>` : nothing}
      </p>
      <div class="buttons">
        ${button({ ...commands.launch, name: 'play-again' }, true)} ${button(commands.replay)}
        ${button(share)}
      </div>
    </div>
  </div>`;
}

/** What lies over the pond when nobody is hopping. */
export function overlay(screen: PondScreen, game: Game, commands: Commands): unknown {
  const { t, session, replay, isCovered } = screen;
  const isIdle = session.status === 'idle';
  if (game.outcome && !replay) return screen.pacer.later(() => endScreen(screen, game, commands));
  if (!isIdle && !isCovered) return nothing;
  return html`<div class="overlay">
    <div class="sheet cover" part=${isIdle ? 'start-screen' : 'pause-screen'}>
      ${frogArt}
      <p class="title">${t(isIdle ? 'title' : 'paused')}</p>
      ${isIdle ? html`<p>${t('aim')}</p>` : nothing}
      ${button({ ...commands.launch, name: isIdle ? 'start' : 'resume' }, true)}
    </div>
  </div>`;
}
