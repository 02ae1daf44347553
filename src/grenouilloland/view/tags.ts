// A pad's effect in a few signs, which need no translation.
import { html, nothing, type TemplateResult } from 'lit';
import type { Look } from '../rules/view.js';
import type { Forecast } from './forecast.js';
import { glyph, PAD_STYLES, SKULL } from './pads.js';

export function signsOf(look: Look): TemplateResult {
  const { sign, kills } = PAD_STYLES[look];
  return html`${sign}${sign && kills ? '/' : nothing}${kills ? glyph(SKULL) : nothing}`;
}

/** A hop that changes nothing needs no tag. */
export function tag({ look, verdict }: Forecast): unknown {
  if (verdict === 'safe') return nothing;
  const signs = look && verdict !== 'fatal' ? signsOf(look) : glyph(SKULL);
  return html`<span class="tag ${verdict}" aria-hidden="true">${signs}</span>`;
}
