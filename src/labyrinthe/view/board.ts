// A preview is simply the position after the push, drawn with the line not quite home.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cellAt, sameSquare, type Square } from '../../core/grid.js';
import { squareOf } from '../../widget/screen/cells.js';
import { icon } from '../../widget/screen/icons.js';
import { isOnLine } from '../rules/push.js';
import { reachable } from '../rules/reach.js';
import { indexOf, SQUARES } from '../rules/tiles.js';
import type { Arrow } from '../rules/types.js';
import { colourOf, MAZE_ICONS, pawnArt, wantedClass } from './art.js';
import { describeSquare, type Table } from './describe.js';
import { tokenArt } from './medals.js';
import { asPreviewed, place } from './places.js';
import type { MazeScreen } from './screen.js';
import { tiles } from './tiles.js';
import { isGoal, type MazeView, type VisiblePlayer } from './visible.js';

export const cellSelector = (square: Square): string =>
  `.cells > :nth-child(${indexOf(square) + 1})`;

function cells(table: Table, goals: Square[], lit: Square[], mayMove: boolean): unknown[] {
  const { t, view, names } = table;
  return SQUARES.map((square) => {
    const [isLit, isWanted] = [lit.includes(square), goals.includes(square)];
    const pawns = view.players.map(({ at }) => sameSquare(at, square)).join();
    return guard(
      [cellAt(view.board, square), isLit, isLit && mayMove, isWanted, pawns, t, names],
      () =>
        html`<button
          class="cell"
          part=${isWanted ? 'cell target' : 'cell'}
          tabindex="-1"
          ?data-walkable=${isLit && mayMove}
          aria-label=${describeSquare(table, square, isLit)}
        ></button>`,
    );
  });
}

/** The squares that the player to act can walk to, as members of `SQUARES`. */
function litSquares({ phase, board, players, turn }: MazeView): Square[] {
  const inReach = phase === 'move' ? reachable(board, players[turn].at) : [];
  return inReach.map((square) => SQUARES[indexOf(square)]);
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
  { at, home }: VisiblePlayer,
  seat: number,
  preview: Arrow | null,
): TemplateResult {
  const colour = colourOf(home);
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

export function board(screen: MazeScreen, table: Table): TemplateResult {
  const { t, view } = table;
  const { session, replay, pacer } = screen;
  const { preview, flag } = screen.guide;
  const isPlaying = session.status === 'running' && !replay;
  const lit = litSquares(view);
  const goals = SQUARES.filter((square) => isGoal(view, square));
  const drawCells = (): unknown => cells(table, goals, lit, screen.mayMove);
  const walkTo = ({ target, detail }: MouseEvent): void => {
    const to = squareOf(target);
    if (to && isPlaying && detail < 2) screen.play({ type: 'walk', to });
  };
  return html`<div
    class="maze"
    part="board"
    role="application"
    aria-label=${t('board')}
    tabindex=${session.status === 'idle' ? -1 : 0}
    ?data-focus=${isPlaying && !screen.mayPush}
    @click=${walkTo}
  >
    ${tiles(view, !!preview, lit)}
    <div class="cells">${pacer.last(drawCells)}</div>
    <div class="layer">
      ${goals.map((square) => goalFrame(view, square, preview))}
      ${guard([view.options], () => view.players.map(({ home }) => tokenArt('home', colourOf(home))))}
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
