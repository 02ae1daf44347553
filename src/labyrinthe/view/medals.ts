// A treasure, a home or a hidden card: an icon on a disc half as wide as a tile.
import { html, svg, type TemplateResult } from 'lit';
import { outlineOf, TREASURE_LIST } from './treasures.js';

/** `wanted` by the player to act, or already `taken` by someone. */
export type Standing = 'wanted' | 'taken' | '';

const TOKENS = {
  home: 'M4 11l8-7 8 7v9h-5v-6H9v6H4z',
  secret: 'M8 8c1-5 9-4 8 1 0 2-4 2-4 6M12 20v.1',
};

const TOKEN_HUE = 40;

/** Shapes to lay in a tile's drawing. Icons are 24 units wide. */
function medal(icon: string, hue: number, standing: Standing): TemplateResult {
  const zoom = standing === 'wanted' ? 1.75 : 1.5;
  return svg`<circle class="medal ${standing}" r=${zoom * 17}
      fill="hsl(${hue} 85% 80%)" stroke="hsl(${hue} 50% 28%)" />
    <path class="emblem ${standing}" d=${icon} stroke="hsl(${hue} 70% 15%)"
      transform="translate(${-zoom * 12} ${-zoom * 12})scale(${zoom})" />`;
}

export const treasureOn = (treasure: number, standing: Standing): TemplateResult =>
  medal(outlineOf(treasure), TREASURE_LIST[treasure][1], standing);

const byItself = (shapes: TemplateResult, className: string): TemplateResult =>
  html`<svg class="treasure ${className}" viewBox="-25.5 -25.5 51 51" aria-hidden="true">
    ${shapes}
  </svg>`;

export const treasureArt = (treasure: number): TemplateResult =>
  byItself(treasureOn(treasure, ''), '');

/** `colour` is a pawn's, for its home. */
export const tokenArt = (name: keyof typeof TOKENS, colour = 0): TemplateResult =>
  byItself(medal(TOKENS[name], TOKEN_HUE, ''), `${name} colour-${colour}`);
