import { DIRECTIONS, turned } from '../../core/grid.js';
import type { Action, Tile } from './types.js';

export const TREASURES = 24;

/** How many treasures a deal hides. The smallest board has room for half of them. */
export const treasuresAt = (size: number): number => (size === 5 ? TREASURES / 2 : TREASURES);

/** Turns open sides clockwise; a negative count turns them the other way. */
export const turnSides = (open: string, quarters: number): string =>
  DIRECTIONS.filter((side) => open.includes(turned(side, -quarters))).join('');

/** The fewest actions that turn the spare so many quarters clockwise. */
export function rotations(quarters: number): Action[] {
  const turns: (1 | -1)[][] = [[], [1], [1, 1], [-1]];
  return turns[quarters & 3].map((by) => ({ type: 'rotate', by }));
}

export const turnTile = (tile: Tile, quarters: number): Tile => ({
  ...tile,
  open: turnSides(tile.open, quarters),
});
