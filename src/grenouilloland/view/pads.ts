import { html, svg, type TemplateResult } from 'lit';
import type { Square } from '../../core/grid.js';
import type { Look } from '../rules/view.js';

// A pad is 100 units wide, around the origin.
export const HEART = 'm0 19c-34-22-15-46 0-29 15-17 34 7 0 29z';
const SHADE = 'm0-42a46 46 0 1 0 .1 0z';
const LEAF = 'm0-22 10-22a45 45 0 1 1-20 0z';
const VEINS = 'm0 0v35m0-35 28 21m-28-21-28 21m28-21 32-15m-32 15-32-15';

/** Each look differs by its mark as well as by its colour. */
const MARKS: Record<Look, string> = {
  plain: '',
  immortal: 'm0-17 5 12h13l-10 8 3 13-11-7-11 7 3-13-10-8h13z',
  food: HEART,
  poison: 'm0-19c22 27 13 38 0 38s-22-11 0-38zm-5 22 10 10m0-10-10 10',
  red: 'm-10-8c1-14 23-13 21 1-1 7-11 6-11 14m0 12v.1',
};

const flower = svg`<g class="flower">
  <path d="M0 22C-24 26-40 14-43 2C-26-3-9 4 0 22C9 4 26-3 43 2C40 14 24 26 0 22z" fill="#f7a8c9" />
  <path d="M0 22C-22 16-32-4-28-22C-12-17-1-2 0 22C1-2 12-17 28-22C32-4 22 16 0 22z" fill="#fdd5e5" />
  <path d="M0 22C-19 8-16-18 0-34C16-18 19 8 0 22z" fill="#fff" />
  <path d="M-9 17Q0-3 9 17Q0 26-9 17z" fill="#f9c73d" />
</g>`;

export const padArt = (look: Look, age = 0, turn = 0, isGoal = false): TemplateResult =>
  html`<svg class="pad ${look}" data-age=${age} viewBox="-50 -50 100 100" aria-hidden="true">
    <path class="shade" d=${SHADE} />
    <g transform="rotate(${turn})">
      <path class="leaf" d=${LEAF} />
      <path class="veins" d=${VEINS} />
    </g>
    ${isGoal ? flower : svg`<path class="mark" d=${MARKS[look]} />`}
  </svg>`;

/** In degrees, so that neighbours do not look alike. */
export const turnOf = ([row, column]: Square): number => (row * 131 + column * 79) % 360;
