// The board and the spare as one set of tiles, each on a spot.
import { cellAt, makeGrid, range, sameSquare } from '../../core/grid.js';
import { sizeOf, squaresOf } from '../../labyrinthe/rules/board.js';
import type { FullPosition } from '../../labyrinthe/rules/position.js';
import { TREASURES } from '../../labyrinthe/rules/tiles.js';
import type { Tile } from '../../labyrinthe/rules/types.js';
import type { Spot } from '../workshop.js';

export const spotsOf = (position: FullPosition): Spot[] => [
  ...squaresOf(sizeOf(position)),
  'spare',
];

export const tileAt = ({ board, spare }: FullPosition, spot: Spot): Tile =>
  spot === 'spare' ? spare : cellAt(board, spot);

const sameSpot = (a: Spot, b: Spot): boolean =>
  a === 'spare' || b === 'spare' ? a === b : sameSquare(a, b);

export const mapTiles = (
  position: FullPosition,
  change: (tile: Tile, spot: Spot) => Tile,
): FullPosition => ({
  ...position,
  board: makeGrid(sizeOf(position), (square) => change(cellAt(position.board, square), square)),
  spare: change(position.spare, 'spare'),
});

export const changeTile = (position: FullPosition, at: Spot, change: Partial<Tile>): FullPosition =>
  mapTiles(position, (tile, spot) => (sameSpot(spot, at) ? { ...tile, ...change } : tile));

/** The spot of a treasure, or with `null` the last square that has none. */
export const spotOf = (position: FullPosition, treasure: number | null): Spot | undefined =>
  spotsOf(position)
    .reverse()
    .filter((spot) => treasure !== null || spot !== 'spare')
    .find((spot) => tileAt(position, spot).treasure === treasure);

export const unusedTreasure = (position: FullPosition): number | undefined =>
  range(TREASURES).find((treasure) => !spotOf(position, treasure));
