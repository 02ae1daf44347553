import { DIRECTIONS, makeGrid, turned, type Square } from '../../core/grid.js';
import type { Tile } from './types.js';

export const SIZE = 7;
export const LAST = SIZE - 1;
export const TREASURES = 24;

/** Every square, in reading order. */
export const SQUARES: readonly Square[] = makeGrid(SIZE, (square) => square).flat();

/** A square's place in `SQUARES`. */
export const indexOf = ([row, column]: Square): number => row * SIZE + column;

/** Clockwise from the top left: yellow, blue, green, red. */
export const CORNERS: readonly Square[] = [
  [0, 0],
  [0, LAST],
  [LAST, LAST],
  [LAST, 0],
];

/** Turns open sides clockwise; a negative count turns them the other way. */
export const turnSides = (open: string, quarters: number): string =>
  DIRECTIONS.filter((side) => open.includes(turned(side, -quarters))).join('');

export const turnTile = (tile: Tile, quarters: number): Tile => ({
  ...tile,
  open: turnSides(tile.open, quarters),
});
