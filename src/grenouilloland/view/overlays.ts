// What lies over the pond when nobody is hopping.
import { html, nothing, type TemplateResult } from 'lit';
import { button, type Command } from '../../widget/view/controls.js';
import type { PondView } from '../rules/view.js';
import { scoreOf } from '../score.js';
import type { T } from '../texts.js';
import { frogArt } from './art.js';

export const startScreen = (t: T, start: Command): TemplateResult =>
  html`<div class="overlay">
    <div class="sheet cover" part="start-screen">
      ${frogArt}
      <p class="title">${t('title')}</p>
      <p>${t('aim')}</p>
      ${button({ ...start, name: 'start' }, true)}
    </div>
  </div>`;

export const pauseScreen = (t: T, resume: Command): TemplateResult =>
  html`<div class="overlay">
    <div class="sheet cover" part="pause-screen">
      ${frogArt}
      <p class="title">${t('paused')}</p>
      ${button({ ...resume, name: 'resume' }, true)}
    </div>
  </div>`;

/** The first of the choices is the main one. */
export function endScreen(
  t: T,
  view: PondView,
  isNewBest: boolean,
  choices: Command[],
): TemplateResult {
  const { outcome, frog, pond } = view;
  // On the far side from the frog, so that its fate stays in sight.
  return html`<div class="overlay ${frog.at[0] < pond.length / 2 ? 'low' : 'high'}">
    <div class="sheet late" part="end-screen">
      <p class="title">${t(outcome === 'won' ? (isNewBest ? 'best.new' : 'won') : 'lost')}</p>
      <p>
        ${outcome && t(`outcome.${outcome}`)}
        ${outcome === 'won' ? html`<b>${t('score', { ...scoreOf(view) })}</b>` : nothing}
      </p>
      <div class="buttons">${choices.map((choice, index) => button(choice, index === 0))}</div>
    </div>
  </div>`;
}
