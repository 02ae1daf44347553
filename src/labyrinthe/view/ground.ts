// A tile is 100 units wide, around the origin.
import { nothing, svg, type TemplateResult } from 'lit';
import { OFFSETS, type Direction } from '../../core/grid.js';

/** From the middle of a tile to its edge, short of the joint between tiles. */
const HALF = 48.5;

const WALL = 'm-42.5-48.5h85q6 0 6 6v85q0 6-6 6h-85q-6 0-6-6v-85q0-6 6-6';
const RIVETS = 'm-38-38v.1m76 0v.1m0 76v.1m-76 0v.1';
/** The courses, then the joints. */
const MORTAR =
  'm-48-37h96m-96 13h96m-96 16h96m-96 16h96m-96 16h96m-96 13h96' +
  'm-78-85v11m35-11v11m31-11v11m-76 0v13m28-13v13m34-13v13m-58 0v16m73-16v16m-79 0v16m74-16v16' +
  'm-66 0v16m75-16v16m-73 0v13m32-13v13m38-13v13m-58 0v11m36-11v11';

/** A point on the way from the middle of a tile towards a side. */
function towards(side: string, length = HALF): string {
  const [down, across] = OFFSETS[side as Direction];
  return `${across * length} ${down * length}`;
}

/** One stroke from the first open side to the second, so that a bend is round, then any other. */
const corridorOf = ([first, ...others]: string): string =>
  `M${towards(first)}L${others.map((side) => `0 0L${towards(side)}`).join('M')}`;

/** A dot in the middle, and one towards each open side, clear of any treasure. */
const trailOf = (open: string): string =>
  ['0 0', ...[...open].map((side) => towards(side, 34))].map((point) => `M${point}v.1`).join('');

/** Loose tiles are brick; fixed ones are riveted stone. */
export const groundArt = (open: string, isFixed = false, isLit = false): TemplateResult =>
  svg`<path class=${isFixed ? 'stone' : 'brick'} d=${WALL} />
    <path class=${isFixed ? 'rivets' : 'mortar'} d=${isFixed ? RIVETS : MORTAR} />
    <path class="kerb" d=${corridorOf(open)} />
    <path class="floor ${isLit ? 'lit' : ''}" d=${corridorOf(open)} />
    ${isLit ? svg`<path class="dots" d=${trailOf(open)} />` : nothing}`;
