import { DIRECTIONS, turned } from '../../core/grid.js';
import type { Tile } from './types.js';

export const TREASURES = 24;

/** Turns open sides clockwise; a negative count turns them the other way. */
export const turnSides = (open: string, quarters: number): string =>
  DIRECTIONS.filter((side) => open.includes(turned(side, -quarters))).join('');

export const turnTile = (tile: Tile, quarters: number): Tile => ({
  ...tile,
  open: turnSides(tile.open, quarters),
});
