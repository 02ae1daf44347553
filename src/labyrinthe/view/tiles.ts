// The tiles lie under the squares' buttons, so that a sliding tile never takes its button along.
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cellAt, type Square } from '../../core/grid.js';
import { isFixed, isOnLine } from '../rules/push.js';
import { sizeOf, squaresOf } from '../rules/board.js';
import type { Arrow } from '../rules/types.js';
import { isWanted, type MazeView } from '../rules/view.js';
import { groundArt } from './ground.js';
import { treasureOn, type Standing } from './medals.js';
import { asPreviewed, place } from './places.js';

function standingOf(view: MazeView, treasure: number | null): Standing {
  if (isWanted(view, treasure)) return 'wanted';
  return view.players.some(({ found }) => found.some((one) => one === treasure)) ? 'taken' : '';
}

function tile(
  view: MazeView,
  square: Square,
  isLit: boolean,
  preview: Arrow | null,
): TemplateResult {
  const { open, treasure } = cellAt(view.board, square);
  const fixed = isFixed(view, square);
  const standing = standingOf(view, treasure);
  return html`<div
    class="tile"
    ?data-fixed=${fixed}
    ?data-sliding=${!!preview && isOnLine(preview, square)}
    .style=${place(asPreviewed(square, preview))}
  >
    ${guard(
      [open, treasure, fixed, isLit, standing],
      () =>
        html`<svg class="ground" viewBox="-50 -50 100 100" aria-hidden="true">
          ${groundArt(open, fixed, isLit)}
          ${treasure === null ? '' : treasureOn(treasure, standing)}
        </svg>`,
    )}
  </div>`;
}

export const tiles = (
  view: MazeView,
  isLit: (square: Square) => boolean,
  preview: Arrow | null,
): TemplateResult =>
  html`<div class="tiles">
    ${squaresOf(sizeOf(view)).map((square) => tile(view, square, isLit(square), preview))}
  </div>`;
