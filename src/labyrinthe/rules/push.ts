import {
  cellAt,
  DIRECTIONS,
  neighbour,
  opposite,
  range,
  sameSquare,
  type Square,
} from '../../core/grid.js';
import { sizeOf } from './board.js';
import type { Arrow, Board, Game, GameOptions } from './types.js';

/** What decides which lines slide. A game and a view both have it. */
interface Layout {
  board: Board;
  options: Pick<GameOptions, 'pushable'>;
}

export const isPushable = (game: Layout, line: number): boolean =>
  line >= 0 && line < sizeOf(game) && (game.options.pushable === 'all' || line % 2 === 1);

/** Whether the tile on a square never slides. */
export const isFixed = (game: Layout, square: Square): boolean =>
  !square.some((line) => isPushable(game, line));

/** Every arrow around the board, the forbidden one included. */
export const arrowsOf = (game: Layout): Arrow[] =>
  DIRECTIONS.flatMap((side) =>
    range(sizeOf(game))
      .filter((line) => isPushable(game, line))
      .map((line) => ({ side, line })),
  );

export const sameArrow = (a: Arrow | null, b: Arrow | null): boolean =>
  !!a && a.side === b?.side && a.line === b.line;

export const reverseOf = ({ side, line }: Arrow): Arrow => ({ side: opposite(side), line });

export const isVertical = ({ side }: Arrow): boolean => side === 'N' || side === 'S';

/** The square on which the spare lands. */
export function entryOf(arrow: Arrow, size: number): Square {
  const end = arrow.side === 'N' || arrow.side === 'W' ? 0 : size - 1;
  return isVertical(arrow) ? [end, arrow.line] : [arrow.line, end];
}

/** The square whose tile is pushed out. */
export const exitOf = (arrow: Arrow, size: number): Square => entryOf(reverseOf(arrow), size);

export const isOnLine = (arrow: Arrow, [row, column]: Square): boolean =>
  arrow.line === (isVertical(arrow) ? column : row);

/** Where a push carries a pawn. One pushed off the board comes back on the new tile. */
export function carried(arrow: Arrow, square: Square, size: number): Square {
  if (!isOnLine(arrow, square)) return square;
  return sameSquare(square, exitOf(arrow, size))
    ? entryOf(arrow, size)
    : neighbour(square, opposite(arrow.side));
}

/** The board once the spare has gone in. */
export function slid({ board, spare }: Pick<Game, 'board' | 'spare'>, arrow: Arrow): Board {
  const entry = entryOf(arrow, board.length);
  return board.map((tiles, row) =>
    tiles.map((tile, column) => {
      const square = [row, column] as const;
      if (!isOnLine(arrow, square)) return tile;
      return sameSquare(square, entry) ? spare : cellAt(board, neighbour(square, arrow.side));
    }),
  );
}

/** Slides a line, without asking whether that is allowed. */
export function push(game: Game, { side, line }: Arrow): Game {
  const arrow = { side, line };
  const size = sizeOf(game);
  return {
    ...game,
    board: slid(game, arrow),
    spare: cellAt(game.board, exitOf(arrow, size)),
    players: game.players.map((player) => ({ ...player, at: carried(arrow, player.at, size) })),
    phase: 'move',
    forbidden: game.options.reverse === 'forbidden' ? reverseOf(arrow) : null,
    lastPush: arrow,
  };
}
