// A tile is 100 units wide, around the origin.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { OFFSETS, type Direction } from '../../core/grid.js';

/** A little past the tile's edge, so that no seam shows where two corridors meet. */
const REACH = 51.5;

/** A point on the way from the middle of a tile towards a side. */
function towards(side: string, length = REACH): string {
  const [down, across] = OFFSETS[side as Direction];
  return `${across * length} ${down * length}`;
}

/** One stroke from the first open side to the second, so that a bend is round, then any other. */
const corridorOf = ([first, ...others]: string): string =>
  `M${towards(first)}L${others.map((side) => `0 0L${towards(side)}`).join('M')}`;

/** A dot towards each open side, clear of any treasure. */
const dotsOf = (open: string): string =>
  [...open].map((side) => `M${towards(side, 33)}v.1`).join('');

export const groundArt = (open: string, isFixed = false, isLit = false): TemplateResult =>
  html`<svg class="ground" viewBox="-50 -50 100 100" aria-hidden="true">
    <path class=${isFixed ? 'wall fixed' : 'wall'} d="M-50-50h100v100H-50z" />
    <path class=${isLit ? 'floor lit' : 'floor'} d=${corridorOf(open)} />
    ${isLit ? svg`<path class="dots" d=${dotsOf(open)} />` : nothing}
  </svg>`;
