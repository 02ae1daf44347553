import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { T } from '../texts.js';
import type { Brush, Scene } from './scene.js';

/** One of a group of radio buttons, drawn as a picture. */
export const swatch = (
  group: string,
  { name, label, art, isWordless }: Omit<Brush, 'help'>,
  isChosen: boolean,
  choose: () => void,
): TemplateResult =>
  html`<label class="swatch" title=${label} ?data-wordless=${isWordless}>
    <input
      type="radio"
      part="${group} ${group}-${name}"
      name=${group}
      aria-label=${label}
      .checked=${live(isChosen)}
      @change=${choose}
    />
    <span class="sample">${art}</span>
    ${isWordless ? nothing : html`<span class="word" aria-hidden="true">${label}</span>`}
  </label>`;

export const palette = (
  t: T,
  { seats, brushes }: Scene,
  inHand: Brush,
  onPick: (brush: string) => void,
): TemplateResult =>
  html`<div class="palette">
    ${seats}
    <div class="swatches" role="radiogroup" aria-label=${t('editor.brushes')}>
      ${brushes.map((brush) => swatch('brush', brush, brush === inHand, () => onPick(brush.name)))}
    </div>
  </div>`;
