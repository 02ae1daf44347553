// However many tiles there are, they are drawn as the same few paths. Each tile is 100 units wide,
// around the middle of its square.
import { svg, type TemplateResult } from 'lit';
import { OFFSETS, type Direction, type Square } from '../../core/grid.js';

/** A tile, as it is to be drawn. */
export interface Paving {
  square: Square;
  open: string;
  isFixed?: boolean;
}

/** From the middle of a tile to its edge, short of the joint between tiles. */
const HALF = 48.5;

const WALL = 'm-42.5-48.5h85q6 0 6 6v85q0 6-6 6h-85q-6 0-6-6v-85q0-6 6-6';
const GAP = 'm-50-50h100v100h-100';
const RIVETS = 'm-38-38v.1m76 0v.1m0 76v.1m-76 0v.1';
/** The courses, then the joints. */
const MORTAR =
  'm-48-37h96m-96 13h96m-96 16h96m-96 16h96m-96 16h96m-96 13h96' +
  'm-78-85v11m35-11v11m31-11v11m-76 0v13m28-13v13m34-13v13m-58 0v16m73-16v16m-79 0v16m74-16v16' +
  'm-66 0v16m75-16v16m-73 0v13m32-13v13m38-13v13m-58 0v11m36-11v11';

const middleOf = ({ square: [row, column] }: Paving): string => `M${column * 100} ${row * 100}`;

/** The way from the middle of a tile towards a side. */
function by(side: string, length = HALF): string {
  const [down, across] = OFFSETS[side as Direction];
  return `${across * length} ${down * length}`;
}

/** One stroke from the first open side to the second, so that a bend is round, then any third. */
function corridorOf(tile: Paving): string {
  const [first, second, third] = tile.open;
  const branch = third ? `${middleOf(tile)}l${by(third)}` : '';
  return `${middleOf(tile)}m${by(first)}l${by(first, -HALF)}l${by(second)}${branch}`;
}

/** A dot in the middle, and one towards each open side, clear of any treasure. */
const trailOf = (tile: Paving): string =>
  ['0 0', ...[...tile.open].map((side) => by(side, 34))]
    .map((offset) => `${middleOf(tile)}m${offset}v.1`)
    .join('');

const stamp = (tiles: Paving[], shape: string): string =>
  tiles.map((tile) => middleOf(tile) + shape).join('');

/** Loose tiles are brick; fixed ones are riveted stone. */
export function groundArt(tiles: Paving[]): TemplateResult {
  const loose = tiles.filter(({ isFixed }) => !isFixed);
  const fixed = tiles.filter(({ isFixed }) => isFixed);
  const corridors = tiles.map(corridorOf).join('');
  return svg`<path class="brick" d=${stamp(loose, WALL)} />
    <path class="mortar" d=${stamp(loose, MORTAR)} />
    <path class="stone" d=${stamp(fixed, WALL)} />
    <path class="rivets" d=${stamp(fixed, RIVETS)} />
    <path class="kerb" d=${corridors} />
    <path class="floor" d=${corridors} />`;
}

/** Covers tiles with the bare board. */
export const gapArt = (tiles: Paving[]): TemplateResult =>
  svg`<path class="gap" d=${stamp(tiles, GAP)} />`;

/** The corridors that are in reach. */
export const lightArt = (tiles: Paving[]): TemplateResult =>
  svg`<path class="floor lit" d=${tiles.map(corridorOf).join('')} />
    <path class="dots" d=${tiles.map(trailOf).join('')} />`;
