// What lies over the board before and after a game.
import { html, type TemplateResult } from 'lit';
import { button, type Command } from '../../widget/view/controls.js';
import { scoreOf } from '../score.js';
import { colourOf } from '../rules/colours.js';
import { pawnArt } from './art.js';
import { describeAim, describeOutcome, type Table } from './describe.js';

export const startScreen = ({ t, view }: Table, start: Command): TemplateResult =>
  html`<div class="overlay">
    <div class="sheet cover" part="start-screen">
      <div class="cast">${view.players.map((_, seat) => pawnArt(colourOf(view, seat)))}</div>
      <p class="title">${t('title')}</p>
      <p>${describeAim(t, view.options)}</p>
      <div class="buttons">${button({ ...start, name: 'start' }, true)}</div>
    </div>
  </div>`;

/** The first of the choices is the main one. */
export function endScreen(table: Table, choices: Command[]): TemplateResult {
  const { t, view } = table;
  const { winner } = view;
  return html`<div class="overlay">
    <div class="sheet late" part="end-screen">
      <div class="cast">${pawnArt(colourOf(view, winner ?? 0))}</div>
      <p class="title">${describeOutcome(table)}</p>
      <p>
        ${winner === null ? describeAim(t, view.options) : t('turns', { count: scoreOf(view).turns })}
      </p>
      <div class="buttons">${choices.map((choice, index) => button(choice, index === 0))}</div>
    </div>
  </div>`;
}
