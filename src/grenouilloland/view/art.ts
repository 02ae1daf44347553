// The animals. Each is drawn around the origin of a 100 × 100 box; the style sheet gives the colours.
import { html, svg, type TemplateResult } from 'lit';

const mirrored = (half: TemplateResult): TemplateResult =>
  svg`${half}<g transform="scale(-1 1)">${half}</g>`;

/** An outlined limb is a thick dark stroke under a thinner one of skin. */
const limb = (shape: string): TemplateResult =>
  svg`<path class="limb" d=${shape} /><path class="limb skin" d=${shape} />`;

const eye = (x: number, y: number): TemplateResult => svg`<g transform="translate(${x} ${y})">
  <circle class="body" r="13" />
  <g class="awake">
    <circle r="9" fill="#fff" />
    <circle class="pupil" cy="-1" r="5.5" fill="#1d2b1c" />
    <circle cx="2" cy="-3.5" r="1.9" fill="#fff" />
  </g>
  <path class="stroke dead" d="M-5-5 5 5M5-5-5 5" />
  <path class="stroke asleep" d="M-6-1Q0 6 6-1" />
</g>`;

const FOLDED_LEG = 'M14 28Q40 2 39 24L30 39M30 39l13 1M30 39l9 8';
const STRETCHED_LEG = 'M12 28 25 46 16 66M16 66l8 9M16 66l-3 11';
const ARM = 'M19-4 34-12M34-12l9-1M34-12l3-9';

/** Seen from above, facing north, and looking up at the player. */
export const frogArt = html`<svg class="frog" viewBox="-50 -50 100 100" aria-hidden="true">
  <g class="drawn">
    <g class="folded">${mirrored(limb(FOLDED_LEG))}</g>
    <g class="stretched">${mirrored(limb(STRETCHED_LEG))}</g>
    ${mirrored(limb(ARM))}
    <path class="body" d="M0-31C32-33 33-8 24 4C28 26 14 39 0 39S-28 26-24 4C-33-8-32-33 0-31z" />
    <path class="spots" d="M-9 14v.1M8 19v.1M-3 28v.1" />
    <path class="cheeks" d="M-19-9v.1M19-9v.1" />
    <path class="stroke smile" d="M-12-10Q0 3 12-10" />
    <ellipse class="gasp" cy="-6" rx="5.5" ry="6.5" />
    ${eye(-16, -29)}${eye(16, -29)}
  </g>
</svg>`;

/** The frog from the front, sitting on a pad. */
export const mascotArt = html`<svg class="frog mascot" viewBox="-60 -50 120 100" aria-hidden="true">
  <g class="drawn">
    <ellipse cy="37" rx="59" ry="12" fill="#58b7cc" opacity=".35" />
    <ellipse cy="35" rx="48" ry="10" fill="#58b552" stroke="#256b37" stroke-width="2.5" />
    ${mirrored(svg`<path class="body" d="M16 35Q42 36 37 14Q30 4 18 18z" />`)}
    <path class="body" d="M-20-4Q-31 35-12 36H12Q31 35 20-4z" />
    <ellipse cy="22" rx="13" ry="12" fill="#fff" opacity=".6" />
    ${mirrored(limb('M17 17 15 35M15 35l-6 3M15 35l7 3'))}
    <ellipse class="body" cy="-11" rx="35" ry="21" />
    <path class="cheeks" d="M-24-7v.1M24-7v.1" />
    <path class="stroke" d="M-14-7Q0 6 14-7" />
    ${eye(-18, -30)}${eye(18, -30)}
  </g>
</svg>`;

export const pikeArt = html`<svg class="pike" viewBox="-50 -50 100 100" aria-hidden="true">
  <path d="M-32 0-49-15Q-44 0-49 15zM-24-8-18-22-6-12M-12 11-12 22 2 13" fill="#d98a3d" />
  <path d="M-36 0Q-5-24 30-13L49-12 22 2 47 11Q0 25-36 0z" fill="#6f8f45" />
  <path d="M44-9l-2 5-4-2-2 5-4-2M42 9l-3-5-3 3-3-5-3 3" fill="#fff" stroke="none" />
  <path d="M9-9Q3 1 9 11M-6-7v9M-15-5v7M-23-3v4" fill="none" />
  <circle cx="20" cy="-8" r="3.5" fill="#ffe27a" />
</svg>`;

/** The pike from above, heading east and bent to its right. */
export const pikeShadowArt = html`<svg viewBox="-50 -50 100 100" aria-hidden="true">
  <path
    d="M49 7Q46 1 33-3Q8-12-16-5L-27-9-25-2Q-31 1-35 4L-50 2Q-43 9-44 19L-33 9Q-27 7-22 7L-22 14-12 6Q2 6 15 8L8 19Q19 16 23 9Q44 13 49 7zM25-5Q22-14 11-18L15-7z"
  />
</svg>`;
