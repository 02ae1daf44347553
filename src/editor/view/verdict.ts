import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../widget/view/icons.js';
import type { T } from '../texts.js';
import { MOST_SOLUTIONS, type Verdict } from '../workshop.js';
import { EDITOR_ICONS } from './icons.js';
import type { Scene } from './scene.js';

const SIGNS = {
  searching: EDITOR_ICONS.spinner,
  solvable: EDITOR_ICONS.tick,
  unsolvable: EDITOR_ICONS.cross,
  'over-limit': EDITOR_ICONS.alert,
  unknown: EDITOR_ICONS.query,
};

function noteOn(t: T, { notes }: Scene, verdict: Verdict | null): string {
  if (!verdict) return t('editor.searching.help');
  if (verdict.outcome === 'unknown') return t('editor.unknown.help', { count: verdict.depth });
  return verdict.outcome === 'over-limit' ? t('editor.over-limit.help') : notes[verdict.outcome];
}

export function describeVerdict(t: T, verdict: Verdict): string {
  const title = t(`editor.${verdict.outcome}`);
  if (!('par' in verdict)) return title;
  const { par, solutions: count } = verdict;
  const key = count < MOST_SOLUTIONS ? 'editor.said' : 'editor.said.many';
  return t(key, { verdict: title, par, count });
}

const figure = (name: string, label: string, value: string): TemplateResult =>
  html`<p class="tally"><span>${label}</span> <b part=${name}>${value}</b></p>`;

function figures(t: T, par: number, count: number): TemplateResult[] {
  const solutions = count < MOST_SOLUTIONS ? t.number(count) : t('editor.many', { count });
  return [
    figure('par', t('editor.par'), t.number(par)),
    figure('solutions', t('editor.solutions'), solutions),
  ];
}

/** With no verdict, it says that the search is on. */
export function verdictBar(
  t: T,
  scene: Scene,
  verdict: Verdict | null,
  isBusy: boolean,
): TemplateResult {
  const outcome = verdict?.outcome ?? 'searching';
  return html`<div class="verdict" part="verdict" data-outcome=${outcome} aria-busy=${isBusy}>
    <span class="sign">${icon(SIGNS[outcome])}</span>
    <p class="finding">
      <b>${t(`editor.${outcome}`)}</b> <span class="aside">${noteOn(t, scene, verdict)}</span>
    </p>
    ${verdict && 'par' in verdict ? figures(t, verdict.par, verdict.solutions) : nothing}
  </div>`;
}
