import { html, type TemplateResult } from 'lit';
import { button, type Command } from '../../widget/view/controls.js';
import type { Table } from './describe.js';

/** A puzzle's turn counter and buttons. */
export function puzzleBox({ t, view }: Table, par: number, commands: Command[]): TemplateResult {
  const count = view.turnsPlayed + (view.phase === 'over' ? 0 : 1);
  return html`<div class="box" part="puzzle">
    <p><b>${t('puzzle.turn', { count, par })}</b></p>
    <div class="buttons">${commands.map((command) => button(command))}</div>
  </div>`;
}
