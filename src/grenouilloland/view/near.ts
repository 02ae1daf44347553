// Which pads are near enough to the frog to be animated. A large pond is cut into blocks of two
// squares a side, so that the answer changes only at every other hop.
import { sameSquare, type Square } from '../../core/grid.js';
import type { Played } from '../../core/match.js';
import type { Action, Game, Pad } from '../rules/types.js';

const LARGEST_SMALL_POND = 6;

/** In a small pond, every pad is near. */
export const isSmall = ({ pond }: Game): boolean => pond.length <= LARGEST_SMALL_POND;

/** The block of a row or a column. */
const blockOf = (game: Game, index: number): number => (isSmall(game) ? 0 : Math.ceil(index / 2));

export function frogBlock(game: Game): Square {
  const [row, column] = game.frog.at;
  return [blockOf(game, row), blockOf(game, column)];
}

export const changesBlock = ({ before, after }: Played<Game, Action>): boolean =>
  !sameSquare(frogBlock(before), frogBlock(after));

/** Whether a row (axis 0) or a column (axis 1) passes through the frog's block or the next. */
export const isNearLine = (game: Game, index: number, axis: number): boolean =>
  Math.abs(blockOf(game, index) - blockOf(game, game.frog.at[axis])) <= 1;

/** The start and the goal count as near from anywhere. */
export const isNear = (game: Game, pad: Pad, square: Square): boolean =>
  pad.kind === 'immortal' || square.every((index, axis) => isNearLine(game, index, axis));
