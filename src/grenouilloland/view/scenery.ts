// What lies under and around the water, in a 100 × 100 box. None of it is round or in a pad's
// colours, so that nothing here can be taken for a place to land.
import { html, svg, type TemplateResult } from 'lit';

const weed = (place: string): TemplateResult => svg`<path class="weed" transform=${place}
  d="M0 0C-4-5 2-9-3-16C5-10-1-6 1-1C2-6 8-7 7-14C11-6 4-5 2 0C5-3 8-2 11-6C10 0 5-1 2 1zM0 0C-3-2-7-3-8-9C-4-5-1-5 0 0z" />`;

const minnow = (place: string): TemplateResult =>
  svg`<path class="weed" transform=${place} d="M2 0Q0-1.2-1.6 0L-2.8-.8V.8L-1.6 0Q0 1.2 2 0z" />`;

const ripples = (place: string): TemplateResult => svg`<g class="glint" transform=${place}>
  <path d="M-4 0q2 1.4 4 0q2 1.4 4 0M-1 2.4q1.5 1 3 0" />
</g>`;

const reeds = (place: string): TemplateResult => svg`<g transform=${place}>
  <path class="reeds" d="M-1 0Q-1-5-4-8Q0-6 0-1Q-.5-7-.8-12H-.2Q.6-6 .8-1Q1.5-6 3-10l.5.2Q2-5 1.8-1Q3-5 6.5-6Q3.5-4 2.6 0z" />
  <path class="cattails" d="M-.4-9.5-.6-12.5M2.8-8.5l.8-2.2" />
</g>`;

const RIPPLES = ['27 29', '66 35', '44 60', '74 67', '22 76', '42 20', '58 80', '20 43', '81 42'];

export const waterArt = html`<svg class="water" viewBox="0 0 100 100" aria-hidden="true">
  <path
    class="deep"
    d="M14 24C22 8 44 15 58 11C80 6 93 24 88 44C85 60 94 76 78 86C62 95 48 85 32 89C12 93 7 72 12 56C15 44 8 36 14 24z"
  />
  <path
    class="deep"
    d="M27 31C36 20 48 28 60 23C76 20 79 36 75 48C73 60 80 70 66 76C54 80 48 72 37 75C23 76 22 62 25 52C27 44 22 38 27 31z"
  />
  <path class="deep" d="M39 41C46 34 60 33 64 43C66 52 66 62 55 63C42 66 33 54 39 41z" />
  <path class="sunlight" d="M6 0H22L0 40V11zM30 0H37L0 68V55z" />
  ${weed('translate(25 41) rotate(30)')}${weed('translate(76 80) rotate(-35)')}
  ${weed('translate(74 22) rotate(-140) scale(.7)')}${weed('translate(18 98) rotate(20) scale(.8)')}
  ${['31 70', '35 73', '29.5 74.5'].map((at) => minnow(`translate(${at}) rotate(-20)`))}
  ${RIPPLES.map((at) => ripples(`translate(${at})`))} ${reeds('translate(.4 21) scale(.6)')}
  ${reeds('translate(99.6 82) scale(-.6 .6)')}${reeds('translate(59.5 101.5) scale(.55)')}
</svg>`;
