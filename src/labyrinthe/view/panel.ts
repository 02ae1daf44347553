import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../widget/screen/controls.js';
import type { Table } from './describe.js';
import { players } from './players.js';
import { puzzleCommands } from './puzzle.js';
import type { MazeScreen } from './screen.js';
import { speedChoice } from './set-up.js';

/** The players, with the bots' speed or the puzzle's buttons. */
export function panel(screen: MazeScreen, table: Table): TemplateResult {
  const { t, game } = screen;
  const { seats, puzzle } = screen.session.match.options;
  if (!puzzle) {
    const hasBots = seats.some((seat) => seat !== 'human');
    return html`${players(table, seats)}${hasBots ? speedChoice(screen) : nothing}`;
  }
  const count = game.turnsPlayed + (game.phase === 'over' ? 0 : 1);
  return html`${players(table, seats)}
    <div class="box" part="puzzle">
      <p><b>${t('puzzle.turn', { count, par: puzzle.par })}</b></p>
      <div class="buttons">${Object.values(puzzleCommands(screen)).map((one) => button(one))}</div>
    </div>`;
}
