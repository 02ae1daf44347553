// Everything is drawn around the origin of a 100 × 100 box; the style sheet gives the colours.
import { html, svg, type TemplateResult } from 'lit';

const frogHalf = (flip: number): TemplateResult => svg`<g transform="scale(${flip} 1)">
  <path class="limb" d="M14 28Q40 2 39 24L30 39M30 39l13 1M30 39l9 8M19-4 34-12M34-12l9-1M34-12l3-9" />
  <path class="limb skin" d="M14 28Q40 2 39 24L30 39M30 39l13 1M30 39l9 8M19-4 34-12M34-12l9-1M34-12l3-9" />
</g>`;

const eye = (x: number): TemplateResult => svg`<g transform="translate(${x} -29)">
  <circle class="body" r="13" />
  <g class="awake"><circle r="8.5" fill="#fff" /><circle cy="-1.5" r="5" fill="#1d2b1c" /><circle cx="2" cy="-4" r="1.8" fill="#fff" /></g>
  <path class="stroke dead" d="M-5-5 5 5M5-5-5 5" />
  <path class="stroke asleep" d="M-6-1Q0 6 6-1" />
</g>`;

/** Seen from above, facing north, and looking up at the player. */
export const frogArt = html`<svg class="frog" viewBox="-50 -50 100 100" aria-hidden="true">
  ${frogHalf(1)}${frogHalf(-1)}
  <path class="body" d="M0-31C32-33 33-8 24 4C28 26 14 39 0 39S-28 26-24 4C-33-8-32-33 0-31z" />
  <path class="spots" d="M-9 14v.1M8 19v.1M-3 28v.1" />
  <path class="cheeks" d="M-19-9v.1M19-9v.1" />
  <path class="stroke smile" d="M-12-10Q0 3 12-10" />
  ${eye(-16)}${eye(16)}
</svg>`;

export const pikeArt = html`<svg class="pike" viewBox="-50 -50 100 100" aria-hidden="true">
  <path d="M-32 0-49-15Q-44 0-49 15zM-24-8-18-22-6-12M-12 11-12 22 2 13" fill="#d98a3d" />
  <path d="M-36 0Q-5-24 30-13L49-12 22 2 47 11Q0 25-36 0z" fill="#6f8f45" />
  <path d="M44-9l-2 5-4-2-2 5-4-2M42 9l-3-5-3 3-3-5-3 3" fill="#fff" stroke="none" />
  <path d="M9-9Q3 1 9 11M-6-7v9M-15-5v7M-23-3v4" fill="none" />
  <circle cx="20" cy="-8" r="3.5" fill="#ffe27a" />
</svg>`;

const reeds = (place: string): TemplateResult => svg`<g transform=${place}>
  <path class="reeds" d="M0 0Q0-7-1-14M1 0Q2-6 4-11M2 0Q4-4 8-6M-1 0Q-1-5-3-8M1 0Q1-5 1.5-9" />
  <path class="cattails" d="M-.6-10-.9-13M2.8-8l.9-2.4" />
</g>`;

export const waterArt = html`<svg class="water" viewBox="0 0 100 100" aria-hidden="true">
  <path
    d="M24 27q2 2 4 0q2 2 4 0M62 33q2 2 4 0q2 2 4 0M41 51q2 2 4 0q2 2 4 0q2 2 4 0M25 70q2 2 4 0q2 2 4 0M66 68q2 2 4 0q2 2 4 0M7 12q2 2 4 0q2 2 4 0M84 89q2 2 4 0q2 2 4 0M46 88q2 2 4 0q2 2 4 0M86 50q2 2 4 0q2 2 4 0M48 10q2 2 4 0q2 2 4 0M5 47q2 2 4 0q2 2 4 0"
  />
  ${reeds('translate(1 30)')}${reeds('translate(99 78) scale(-1 1)')}${reeds('translate(58 101)')}
</svg>`;
