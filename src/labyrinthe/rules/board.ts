import { makeGrid, type Square } from '../../core/grid.js';
import type { Board } from './types.js';

/** The squares along one side of the board of a game, a view or a position. */
export const sizeOf = ({ board }: { board: Board }): number => board.length;

/** Every square, in reading order. */
export const squaresOf = (size: number): Square[] => makeGrid(size, (square) => square).flat();

/** A square's place in reading order. */
export const indexOf = ([row, column]: Square, size: number): number => row * size + column;

/** Clockwise from the top left. */
export const cornersOf = (size: number): Square[] => [
  [0, 0],
  [0, size - 1],
  [size - 1, size - 1],
  [size - 1, 0],
];
