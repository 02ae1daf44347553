// A preview is simply the position after the push, drawn with the line not quite home.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cellAt, OFFSETS, sameSquare, type Square } from '../../core/grid.js';
import { icon } from '../../widget/screen/icons.js';
import { isOnLine } from '../rules/push.js';
import { reachable } from '../rules/reach.js';
import { SIZE, SQUARES } from '../rules/tiles.js';
import type { Arrow } from '../rules/types.js';
import { colourOf, MAZE_ICONS, pawnArt, tokenArt } from './art.js';
import { describeSquare, type Table } from './describe.js';
import type { MazeScreen } from './screen.js';
import { place, tiles } from './tiles.js';
import { isGoal, type MazeView, type VisiblePlayer } from './visible.js';

/** The square whose button an element is. */
export function squareOf(target: EventTarget | null): Square | undefined {
  const { row, column } = (target as HTMLElement).dataset;
  return row ? [Number(row), Number(column)] : undefined;
}

export const cellSelector = ([row, column]: Square): string =>
  `[data-row="${row}"][data-column="${column}"]`;

function cells(table: Table, preview: Arrow | null, lit: Set<Square>): unknown[] {
  const { t, view, names } = table;
  return SQUARES.map((square) => {
    const isLit = lit.has(square);
    const isWanted = isGoal(view, square);
    const isSliding = !!preview && isOnLine(preview, square);
    const pawns = view.players.map(({ at }) => sameSquare(at, square)).join();
    return guard(
      [cellAt(view.board, square), isLit, isWanted, isSliding, pawns, t, names, view.options],
      () =>
        html`<button
          class="cell"
          part=${isWanted ? 'cell target' : 'cell'}
          tabindex="-1"
          data-row=${square[0]}
          data-column=${square[1]}
          ?data-lit=${isLit}
          ?data-wanted=${isWanted}
          ?data-sliding=${isSliding}
          aria-label=${describeSquare(table, square, isLit)}
        ></button>`,
    );
  });
}

/** The squares that the player to act can walk to, as members of `SQUARES`. */
function litSquares({ phase, board, players, turn }: MazeView): Set<Square> {
  const inReach = phase === 'move' ? reachable(board, players[turn].at) : [];
  return new Set(inReach.map(([row, column]) => SQUARES[row * SIZE + column]));
}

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
    ?data-sliding=${!!preview && isOnLine(preview, at)}
    .style=${place(at)}
  >
    ${pawnArt(colour)}
  </div>`;
}

export function board(screen: MazeScreen, table: Table): TemplateResult {
  const { t, view } = table;
  const { session, replay } = screen;
  const { preview, flag } = screen.guide;
  const isPlaying = session.status === 'running' && !replay;
  const [down, across] = OFFSETS[preview?.side ?? 'N'];
  const lit = litSquares(view);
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
    ?data-walking=${screen.mayMove}
    .style=${`--size:${SIZE};--down:${down};--across:${across}`}
    @click=${walkTo}
  >
    ${tiles(view, preview, lit)} ${cells(table, preview, lit)}
    <div class="layer">
      ${view.players.map(
        ({ home }) =>
          html`<div class="base colour-${colourOf(home)}" .style=${place(home)}>
            ${tokenArt('home')}
          </div>`,
      )}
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
