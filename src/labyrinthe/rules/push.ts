import {
  cellAt,
  DIRECTIONS,
  neighbour,
  opposite,
  range,
  sameSquare,
  type Square,
} from '../../core/grid.js';
import { LAST, SIZE } from './tiles.js';
import type { Arrow, Board, Game, GameOptions } from './types.js';

export const isPushable = ({ pushable }: GameOptions, line: number): boolean =>
  line >= 0 && line < SIZE && (pushable === 'all' || line % 2 === 1);

/** Every arrow around the board, the forbidden one included. */
export const arrowsOf = (options: GameOptions): Arrow[] =>
  DIRECTIONS.flatMap((side) =>
    range(SIZE)
      .filter((line) => isPushable(options, line))
      .map((line) => ({ side, line })),
  );

export const sameArrow = (a: Arrow | null, b: Arrow | null): boolean =>
  !!a && a.side === b?.side && a.line === b.line;

export const reverseOf = ({ side, line }: Arrow): Arrow => ({ side: opposite(side), line });

export const isVertical = ({ side }: Arrow): boolean => side === 'N' || side === 'S';

/** The square on which the spare lands. */
export function entryOf(arrow: Arrow): Square {
  const end = arrow.side === 'N' || arrow.side === 'W' ? 0 : LAST;
  return isVertical(arrow) ? [end, arrow.line] : [arrow.line, end];
}

/** The square whose tile is pushed out. */
export const exitOf = (arrow: Arrow): Square => entryOf(reverseOf(arrow));

export const isOnLine = (arrow: Arrow, [row, column]: Square): boolean =>
  arrow.line === (isVertical(arrow) ? column : row);

/** Where a push carries a pawn. One pushed off the board comes back on the new tile. */
export function carried(arrow: Arrow, square: Square): Square {
  if (!isOnLine(arrow, square)) return square;
  return sameSquare(square, exitOf(arrow))
    ? entryOf(arrow)
    : neighbour(square, opposite(arrow.side));
}

/** The board once the spare has gone in. */
export function slid({ board, spare }: Pick<Game, 'board' | 'spare'>, arrow: Arrow): Board {
  const entry = entryOf(arrow);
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
  return {
    ...game,
    board: slid(game, arrow),
    spare: cellAt(game.board, exitOf(arrow)),
    players: game.players.map((player) => ({ ...player, at: carried(arrow, player.at) })),
    phase: 'move',
    forbidden: game.options.reverse === 'forbidden' ? reverseOf(arrow) : null,
    lastPush: arrow,
  };
}
