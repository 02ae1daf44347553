// The tiles lie under the squares' buttons. The line that slid last, or is being previewed, has a
// layer to itself, which is all that has to move.
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cellAt, range, type Square } from '../../core/grid.js';
import { isOnLine } from '../rules/push.js';
import { SIZE, SQUARES, TREASURES } from '../rules/tiles.js';
import type { Arrow } from '../rules/types.js';
import { treasureArt } from './art.js';
import { groundArt, type Paving } from './ground.js';
import { isWanted, type MazeView } from './visible.js';

export const place = ([row, column]: Square): string => `translate:${column * 100}% ${row * 100}%`;

const isFixed = ({ options }: MazeView, [row, column]: Square): boolean =>
  options.pushable === 'odd' && row % 2 === 0 && column % 2 === 0;

/** Each treasure keeps its element for the whole game, and is only moved. */
function treasures(view: MazeView, preview: Arrow | null, lit: Set<Square>): unknown[] {
  const squares = new Map(SQUARES.map((square) => [cellAt(view.board, square).treasure, square]));
  const found = view.players.flatMap((player) => player.found);
  return range(TREASURES).map((treasure) => {
    const square = squares.get(treasure);
    const [isTaken, isSought] = [found.includes(treasure), isWanted(view, treasure)];
    const isSliding = !!preview && !!square && isOnLine(preview, square);
    const isLit = !!square && lit.has(square);
    return guard(
      [square, isLit, isTaken, isSought, isSliding],
      () =>
        html`<div
          data-treasure=${treasure}
          ?hidden=${!square}
          ?data-lit=${isLit}
          ?data-taken=${isTaken}
          ?data-wanted=${isSought}
          ?data-sliding=${isSliding}
          .style=${square ? place(square) : ''}
        >
          ${treasureArt(treasure)}
        </div>`,
    );
  });
}

function ground(view: MazeView, preview: Arrow | null, lit: Set<Square>): TemplateResult {
  const line = view.lastPush;
  const all = SQUARES.map((square): Paving => ({
    square,
    open: cellAt(view.board, square).open,
    isFixed: isFixed(view, square),
    isLit: lit.has(square),
  }));
  const moved = all.filter(({ square }) => line && isOnLine(line, square));
  const still = all.filter((tile) => !moved.includes(tile));
  return html`${groundArt(still, SIZE)}
    <div class="line" ?data-sliding=${!!preview}>${groundArt(moved, SIZE)}</div>`;
}

export const tiles = (view: MazeView, preview: Arrow | null, lit: Set<Square>): TemplateResult =>
  html`${guard([view.board, [...lit].join()], () => ground(view, preview, lit))}
    <div class="layer treasures">${treasures(view, preview, lit)}</div>`;
