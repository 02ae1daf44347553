// Decoration only. The colours come from the style sheet, so that it follows the theme.
import { html, svg, type TemplateResult } from 'lit';
import { createElement, Moon, Sun, SunMoon, type IconNode } from 'lucide';

const THEME_ICONS: Record<string, IconNode> = { auto: SunMoon, light: Sun, dark: Moon };

export const themeIcon = (theme: string): SVGElement =>
  createElement(THEME_ICONS[theme], { 'aria-hidden': 'true' });

const pad = (x: number, y: number, size: number): TemplateResult =>
  svg`<path class="pad" transform="translate(${x} ${y}) scale(${size} ${size * 0.36})"
    d="M0 0 22 20A30 30 0 1 1 29 8Z"></path>`;

const reed = (x: number, height: number, lean: number): TemplateResult =>
  svg`<g transform="translate(${x} 72) rotate(${lean})">
    <path class="stem" d="M0 0V${-height}M0 0Q3 ${-height / 3} 12 ${-height / 2}"></path>
    <path class="cattail" d="M0 ${6 - height}v12"></path></g>`;

const lily = (x: number, y: number): TemplateResult =>
  svg`<g class="lily" transform="translate(${x} ${y})">
    ${[-64, 64, -32, 32, 0].map(
      (angle) => svg`<path transform="rotate(${angle})" d="M0 0Q-9-10 0-21Q9-10 0 0Z"></path>`,
    )}</g>`;

/** The pond's edge, on which the footer stands. */
export const shore = html`
  <svg class="shore" viewBox="0 0 1600 100" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    ${reed(300, 58, -7)}${reed(318, 68, 2)}${reed(338, 50, 9)}${reed(930, 52, -5)}${reed(948, 64, 5)}
    ${reed(1290, 62, -4)}${reed(1310, 48, 8)}
    <path
      class="water"
      d="M0 62q100-14 200 0t200 0 200 0 200 0 200 0 200 0 200 0 200 0v39H0Z"
    ></path>
    ${pad(130, 82, 1)}${pad(470, 80, 1.1)}${pad(690, 82, 1.2)}${pad(770, 88, 0.7)}${pad(1080, 84, 1)}
    ${pad(1160, 80, 0.7)}${pad(1460, 84, 1.1)}${lily(684, 81)}${lily(1076, 83)}
  </svg>
`;
