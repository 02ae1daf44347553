// The tiles lie under the squares' buttons. The line that slid last, or is being previewed, is drawn
// over the board as it was before. A push or a preview thus redraws seven tiles and moves one layer.
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cellAt, type Square } from '../../core/grid.js';
import { isOnLine, reverseOf, slid } from '../rules/push.js';
import { SIZE, SQUARES } from '../rules/tiles.js';
import type { Board } from '../rules/types.js';
import { gapArt, groundArt, lightArt, type Paving } from './ground.js';
import { treasureOn, type Standing } from './medals.js';
import { place, PREVIEW_GAP, towards } from './places.js';
import { isWanted, type MazeView } from './visible.js';

const isFixed = ({ options }: MazeView, [row, column]: Square): boolean =>
  options.pushable === 'odd' && row % 2 === 0 && column % 2 === 0;

function standingOf(view: MazeView, treasure: number): Standing {
  if (isWanted(view, treasure)) return 'wanted';
  return view.players.some(({ found }) => found.includes(treasure)) ? 'taken' : '';
}

/** Draws some squares of a board. */
function patch(
  view: MazeView,
  board: Board,
  squares: readonly Square[],
  lit: Square[],
  covered: Square[] = [],
): TemplateResult {
  const paving = (square: Square): Paving => ({
    square,
    open: cellAt(board, square).open,
    isFixed: isFixed(view, square),
  });
  const tiles = squares.map((square) => cellAt(board, square));
  const treasures: unknown[] = [];
  tiles.forEach(({ treasure }, index) => {
    if (treasure === null) return;
    const [square, standing] = [squares[index], standingOf(view, treasure)];
    // On the whole board each keeps its own shapes, so that one leaving does not redraw the others.
    const slot = squares === SQUARES ? treasure : treasures.length;
    treasures[slot] = guard([square, treasure, standing], () =>
      treasureOn(square, treasure, standing),
    );
  });
  return html`<svg class="ground" viewBox="-50 -50 700 700" aria-hidden="true">
    ${guard([view.options, squares[0], ...tiles], () => groundArt(squares.map(paving)))}
    ${lightArt(lit.map(paving))} ${treasures} ${gapArt(covered.map(paving))}
  </svg>`;
}

/** `lit` holds members of `SQUARES`. */
export function tiles(view: MazeView, isPreview: boolean, lit: Square[]): TemplateResult {
  const { lastPush, phase, board } = view;
  const onLine = (square: Square): boolean => !!lastPush && isOnLine(lastPush, square);
  const line = SQUARES.filter(onLine);
  const under = lastPush && phase === 'move' ? slid(view, reverseOf(lastPush)) : board;
  const gap = lastPush && isPreview ? place(towards(lastPush, PREVIEW_GAP), SIZE) : '';
  return html`${patch(view, under, SQUARES, lit, line)}
    <div class="line" .style=${gap}>${patch(view, board, line, lit.filter(onLine))}</div>`;
}
