// A preview is simply the position after the push, drawn with the line not quite home.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cellAt, OFFSETS, sameSquare, type Square } from '../../core/grid.js';
import { icon } from '../../widget/screen/icons.js';
import { isOnLine } from '../rules/push.js';
import { reachable } from '../rules/reach.js';
import { SIZE, SQUARES } from '../rules/tiles.js';
import type { Arrow } from '../rules/types.js';
import { colourOf, MAZE_ICONS, pawnArt, tileArt, tokenArt } from './art.js';
import { describeSquare, type Table } from './describe.js';
import type { MazeScreen } from './screen.js';
import { isGoal, type MazeView, type VisiblePlayer } from './visible.js';

/** The square whose button an element is. */
export function squareOf(target: EventTarget | null): Square | undefined {
  const { row, column } = (target as HTMLElement).dataset;
  return row ? [Number(row), Number(column)] : undefined;
}

export const cellSelector = ([row, column]: Square): string =>
  `[data-row="${row}"][data-column="${column}"]`;

const place = ([row, column]: Square): string => `translate:${column * 100}% ${row * 100}%`;

const isFixed = ({ options }: MazeView, [row, column]: Square): boolean =>
  options.pushable === 'odd' && row % 2 === 0 && column % 2 === 0;

function cells(table: Table, preview: Arrow | null, showsReach: boolean): unknown[] {
  const { t, view, names } = table;
  const { board, players, turn } = view;
  const inReach = showsReach ? reachable(board, players[turn].at) : [];
  const taken = players.flatMap(({ found }) => found);

  return SQUARES.map((square) => {
    const tile = cellAt(board, square);
    const isLit = inReach.some((other) => sameSquare(other, square));
    const isWanted = isGoal(view, square);
    const isTaken = tile.treasure !== null && taken.includes(tile.treasure);
    const isSliding = !!preview && isOnLine(preview, square);
    const pawns = players.map(({ at }) => sameSquare(at, square)).join();
    return guard(
      [tile, isLit, isWanted, isTaken, isSliding, pawns, t, names, view.options],
      () =>
        html`<button
          class="cell"
          part=${isWanted ? 'cell target' : 'cell'}
          tabindex="-1"
          data-row=${square[0]}
          data-column=${square[1]}
          ?data-lit=${isLit}
          ?data-wanted=${isWanted}
          ?data-taken=${isTaken}
          ?data-sliding=${isSliding}
          aria-label=${describeSquare(table, square, isLit)}
        >
          ${tileArt(tile, isFixed(view, square))}
        </button>`,
    );
  });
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
    ${cells(table, preview, view.phase === 'move')}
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
