// Pads near the frog are drawn one by one, so that each can move. On a large pond the others, up to
// a hundred, are stamped into a few paths, or each tick would stall a phone.
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Square } from '../../core/grid.js';
import type { Game } from '../rules/types.js';
import { isNear, isSmall } from './near.js';
import { lookOf, type Look } from './visible.js';

// Every shape starts from the middle of a pad 100 units wide, and holds only relative moves.
export const HEART = 'm0 19c-34-22-15-46 0-29 15-17 34 7 0 29z';
const SHADE = 'm0-42a46 46 0 1 0 .1 0z';
const LEAF = 'm0-22 10-22a45 45 0 1 1-20 0z';
const VEINS = 'v35m0-35 28 21m-28-21-28 21m28-21 32-15m-32 15-32-15';

/** Each look differs by its mark as well as by its colour. */
const MARKS: Record<Look, string> = {
  plain: '',
  immortal: 'm0-17 5 12h13l-10 8 3 13-11-7-11 7 3-13-10-8h13z',
  food: HEART,
  poison: 'm0-19c22 27 13 38 0 38s-22-11 0-38zm-5 22 10 10m0-10-10 10',
  red: 'm-10-8c1-14 23-13 21 1-1 7-11 6-11 14m0 12v.1',
};

/** By age. The style sheet agrees. */
const SCALES = [1, 0.81, 0.63];

const flower = svg`<g class="flower">
  <path d="M0 22C-24 26-40 14-43 2C-26-3-9 4 0 22C9 4 26-3 43 2C40 14 24 26 0 22z" fill="#f7a8c9" />
  <path d="M0 22C-22 16-32-4-28-22C-12-17-1-2 0 22C1-2 12-17 28-22C32-4 22 16 0 22z" fill="#fdd5e5" />
  <path d="M0 22C-19 8-16-18 0-34C16-18 19 8 0 22z" fill="#fff" />
  <path d="M-9 17Q0-3 9 17Q0 26-9 17z" fill="#f9c73d" />
</g>`;

/** `middles` are moves, one for each pad. */
function shapes(middles: string[], mark: string, turn = 0): TemplateResult {
  const stamp = (shape: string): string => middles.map((middle) => middle + shape).join('');
  return svg`<path class="shade" d=${stamp(SHADE)} />
    <g transform=${turn ? `rotate(${turn})` : nothing}>
      <path class="leaf" d=${stamp(LEAF)} />
      <path class="veins" d=${stamp(VEINS)} />
    </g>
    <path class="mark" d=${mark && stamp(mark)} />`;
}

export const padArt = (look: Look, age = 0, turn = 0, isGoal = false): TemplateResult =>
  html`<svg class="pad ${look}" data-age=${age} viewBox="-50 -50 100 100" aria-hidden="true">
    ${shapes(['M0 0'], isGoal ? '' : MARKS[look], turn)} ${isGoal ? flower : nothing}
  </svg>`;

/** In degrees, so that neighbours do not look alike. Stamped pads cannot be turned. */
export const turnOf = (game: Game, [row, column]: Square): number =>
  isSmall(game) ? (row * 131 + column * 79) % 360 : 0;

/** All the other pads, in one group for each look and age. */
export function farPads(game: Game): TemplateResult {
  const groups: { look: Look; age: number; middles: string[] }[] = [];
  const looks = Object.keys(MARKS);
  game.pond.forEach((pads, row) =>
    pads.forEach((pad, column) => {
      if (!pad || isNear(game, pad, [row, column])) return;
      const [look, { age }] = [lookOf(pad), pad];
      const [x, y] = [column, row].map((index) => Math.round((index * 100) / SCALES[age]));
      const slot = looks.indexOf(look) * SCALES.length + age;
      (groups[slot] ??= { look, age, middles: [] }).middles.push(`M${x} ${y}`);
    }),
  );
  const width = game.pond.length * 100;
  return html`<svg class="far" viewBox="-50 -50 ${width} ${width}" aria-hidden="true">
    ${Object.values(groups).map(
      ({ look, age, middles }) =>
        svg`<g class=${look} transform="scale(${SCALES[age]})">${shapes(middles, MARKS[look])}</g>`,
    )}
  </svg>`;
}
