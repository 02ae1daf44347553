// A preview is simply the position after the push, drawn with the line not quite home.
import { html, nothing, type TemplateResult } from 'lit';
import { sameSquare, type Square } from '../../core/grid.js';
import { squareOf } from '../../widget/view/cells.js';
import { icon } from '../../widget/view/icons.js';
import { isOnLine } from '../rules/push.js';
import { reachable } from '../rules/reach.js';
import { sizeOf, squaresOf } from '../rules/board.js';
import type { Arrow } from '../rules/types.js';
import { colourOf } from '../rules/colours.js';
import { MAZE_ICONS, pawnArt, wantedClass } from './art.js';
import { describeSquare, type Table } from './describe.js';
import { tokenArt } from './medals.js';
import { asPreviewed, place } from './places.js';
import { tiles } from './tiles.js';
import { isGoal, type MazeView, type VisiblePlayer } from '../rules/view.js';

export interface BoardProps {
  /** The position to draw, with any previewed push made. */
  table: Table;
  previewed: Arrow | null;
  flag?: Square;
  isIdle: boolean;
  /** Whether the board is what the keys act on. */
  takesFocus: boolean;
  mayMove: boolean;
  onWalk(to: Square): void;
}

function cell(table: Table, square: Square, isLit: boolean, mayMove: boolean): TemplateResult {
  return html`<button
    class="cell"
    part=${isGoal(table.view, square) ? 'cell target' : 'cell'}
    tabindex="-1"
    ?data-lit=${isLit}
    ?data-walkable=${isLit && mayMove}
    aria-label=${describeSquare(table, square, isLit)}
  ></button>`;
}

/** The frame around a square that the player to act is heading for. */
const goalFrame = (view: MazeView, square: Square, preview: Arrow | null): TemplateResult =>
  html`<div
    class="goal-frame ${wantedClass(view)}"
    ?data-on-line=${view.lastPush && isOnLine(view.lastPush, square)}
    .style=${place(asPreviewed(square, preview))}
  ></div>`;

function pawn(
  view: MazeView,
  { at }: VisiblePlayer,
  seat: number,
  preview: Arrow | null,
): TemplateResult {
  const colour = colourOf(view, seat);
  return html`<div
    class="pawn"
    part="pawn"
    data-seat=${seat}
    data-corner=${colour}
    ?data-active=${seat === view.turn}
    ?data-shared=${view.players.some((other, index) => index !== seat && sameSquare(other.at, at))}
    .style=${place(asPreviewed(at, preview))}
  >
    ${pawnArt(colour)}
  </div>`;
}

export function board(props: BoardProps): TemplateResult {
  const { table, previewed: preview, flag, mayMove } = props;
  const { t, view } = table;
  const lit = view.phase === 'move' ? reachable(view.board, view.players[view.turn].at) : [];
  const isLit = (square: Square): boolean => lit.some((one) => sameSquare(one, square));
  const goals = squaresOf(sizeOf(view)).filter((square) => isGoal(view, square));
  const walkTo = ({ target, detail }: MouseEvent): void => {
    const to = squareOf(target);
    if (to && detail < 2) props.onWalk(to);
  };
  return html`<div
    class="maze"
    part="board"
    role="application"
    aria-label=${t('board')}
    tabindex=${props.isIdle ? -1 : 0}
    ?data-focus=${props.takesFocus}
    @click=${walkTo}
  >
    ${tiles(view, isLit, preview)}
    <div class="cells">
      ${squaresOf(sizeOf(view)).map((square) => cell(table, square, isLit(square), mayMove))}
    </div>
    <div class="layer">
      ${goals.map((square) => goalFrame(view, square, preview))}
      ${view.players.map((_, seat) => tokenArt('home', colourOf(view, seat)))}
      ${view.players.map((player, seat) => pawn(view, player, seat, preview))}
      ${
        flag
          ? html`<div class="flag" part="hint-square" .style=${place(flag)}>
              ${icon(MAZE_ICONS.flag)}
            </div>`
          : nothing
      }
    </div>
    <div class="effects"></div>
  </div>`;
}
