// The boxed game's tiles, extended to every size. At 7 these are exactly those of the box.
import { DIRECTIONS, range, turned, type Square } from '../../core/grid.js';

/** The loose tiles of the box. */
const BOX = { straights: 12, tees: 6, all: 34 };
const CORNERS = 4;

/**
 * The open sides of the tile fixed on a square whose row and column are even. It turns its back on
 * the nearest edge, and on the diagonals the tiles make a pinwheel.
 */
export function fixedTile([row, column]: Square, size: number): string {
  const gaps = { N: row, E: size - 1 - column, S: size - 1 - row, W: column };
  const least = Math.min(...Object.values(gaps));
  const nearest = DIRECTIONS.filter((side) => gaps[side] === least);
  const back = nearest.find((side) => nearest.includes(turned(side, 1))) ?? nearest[0];
  const closed = least === 0 ? nearest : [back];
  return DIRECTIONS.filter((side) => !closed.includes(side)).join('');
}

/** The shapes to shuffle, the spare included. With `allLoose` the fixed tiles join them. */
export function looseTiles(size: number, allLoose: boolean): string[] {
  const fixed = ((size + 1) / 2) ** 2;
  const loose = size * size - fixed + 1;
  const straights = Math.round((loose * BOX.straights) / BOX.all);
  const tees = Math.round((loose * BOX.tees) / BOX.all);
  const corners = loose - straights - tees;
  return [
    ...range(allLoose ? corners + CORNERS : corners).map(() => 'NE'),
    ...range(straights).map(() => 'NS'),
    ...range(allLoose ? tees + fixed - CORNERS : tees).map(() => 'NES'),
  ];
}
