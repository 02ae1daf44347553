// However many tiles there are, they are drawn as the same few paths, so that a push changes some
// path data and makes no element. Each tile is 100 units wide, around the middle of its square.
import { html, type TemplateResult } from 'lit';
import { OFFSETS, type Direction, type Square } from '../../core/grid.js';

/** A tile, as it is to be drawn. */
export interface Paving {
  square: Square;
  open: string;
  isFixed?: boolean;
  isLit?: boolean;
}

/** From the middle of a tile to its edge, short of the joint between tiles. */
const HALF = 48.5;

const WALL = 'm-42.5-48.5h85q6 0 6 6v85q0 6-6 6h-85q-6 0-6-6v-85q0-6 6-6';
const RIVETS = 'm-38-38v.1m76 0v.1m0 76v.1m-76 0v.1';
const COURSES = 'm-48-37h96m-96 13h96m-96 16h96m-96 16h96m-96 16h96m-96 13h96';
const JOINTS =
  'm-30-48v11m35-11v11m31-11v11m-76 0v13m28-13v13m34-13v13m-58 0v16m73-16v16m-79 0v16m74-16v16' +
  'm-66 0v16m75-16v16m-73 0v13m32-13v13m38-13v13m-58 0v11m36-11v11';

const middleOf = ({ square: [row, column] }: Paving): string => `M${column * 100} ${row * 100}`;

/** One stroke from the first open side to the second, so that a bend is round, then any third. */
function corridorOf(tile: Paving): string {
  const [first, second, third] = [...tile.open].map((side) => OFFSETS[side as Direction]);
  const by = ([down, across]: Square, length = HALF): string =>
    `${across * length} ${down * length}`;
  const branch = third ? `${middleOf(tile)}l${by(third)}` : '';
  return `${middleOf(tile)}m${by(first)}l${by(first, -HALF)}l${by(second)}${branch}`;
}

const stamp = (tiles: Paving[], shape: string): string =>
  tiles.map((tile) => middleOf(tile) + shape).join('');

/** Loose tiles are brick; fixed ones are riveted stone. `size` is the squares along a side. */
export function groundArt(tiles: Paving[], size: number): TemplateResult {
  const loose = tiles.filter(({ isFixed }) => !isFixed);
  const fixed = tiles.filter(({ isFixed }) => isFixed);
  const lit = tiles.filter(({ isLit }) => isLit);
  const corridors = tiles.map(corridorOf).join('');
  return html`<svg class="ground" viewBox="-50 -50 ${size * 100} ${size * 100}" aria-hidden="true">
    <path class="brick" d=${stamp(loose, WALL)} />
    <path class="mortar" d=${stamp(loose, COURSES) + stamp(loose, JOINTS)} />
    <path class="stone" d=${stamp(fixed, WALL)} />
    <path class="rivets" d=${stamp(fixed, RIVETS)} />
    <path class="kerb" d=${corridors} />
    <path class="floor" d=${corridors} />
    <path class="floor lit" d=${lit.map(corridorOf).join('')} />
    <path class="dots" d=${stamp(lit, 'v.1')} />
  </svg>`;
}
