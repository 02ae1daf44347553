import { html, type TemplateResult } from 'lit';
import { PAD_KINDS } from '../rules/pads.js';
import { MORTAL_KINDS } from '../rules/paths.js';
import type { RuleSet } from '../rules/types.js';
import { lookOf, type Look } from '../rules/view.js';
import type { T } from '../texts.js';
import { PAD_STYLES, padArt } from './pads.js';
import { signsOf } from './tags.js';

function looksUnder(rules: RuleSet): Look[] {
  const kinds = rules === 'still' ? PAD_KINDS : (['immortal', ...MORTAL_KINDS] as const);
  const looks = kinds.map((kind) => lookOf({ kind, age: 0 }, rules));
  return (Object.keys(PAD_STYLES) as Look[]).filter((look) => looks.includes(look));
}

function entry(t: T, look: Look): TemplateResult {
  const { sign, kills } = PAD_STYLES[look];
  return html`<li ?data-harmless=${!sign && !kills}>
    ${padArt(look)}
    <span class="signs" aria-hidden="true">${signsOf(look)}</span>
    <p><b>${t(`legend.${look}`)}</b> <span class="aside">${t(`legend.${look}.help`)}</span></p>
  </li>`;
}

/** In a short panel, signs stand in for its words. */
export const legend = (t: T, rules: RuleSet): TemplateResult =>
  html`<ul class="legend" part="legend" aria-label=${t('legend')}>
    ${looksUnder(rules).map((look) => entry(t, look))}
  </ul>`;
