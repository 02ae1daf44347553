import { html, nothing, type TemplateResult } from 'lit';
import { DIRECTIONS, type Direction } from '../../core/grid.js';
import { select, tool, valueOf } from '../../widget/view/controls.js';
import { ICONS } from '../../widget/view/icons.js';
import { GAME_OPTIONS, MAX_SIZE, MIN_SIZE, SECONDS } from '../rules/options.js';
import { MATCH_OPTIONS, type MatchOptions } from '../rules/rulebook.js';
import type { Score } from '../score.js';
import { describePace } from './describe.js';
import { HEART, padArt } from './pads.js';
import type { T } from '../texts.js';
import type { Look, PondView } from '../rules/view.js';

const LEGEND: Look[] = ['plain', 'immortal', 'food', 'poison', 'red'];

/** Beyond this, a square on a phone is too small a target, so there are large buttons too. */
export const LARGEST_TAPPABLE_POND = 11;

export const gauges = (t: T, { frog, secondsLeft }: PondView, isUrgent: boolean): TemplateResult =>
  html`<div class="gauges box" ?data-urgent=${isUrgent}>
    <p class="life" part="life">
      <svg viewBox="-24 -22 48 44" role="img" aria-label=${t('life')}><path d=${HEART} /></svg>
      ${t.number(frog.life)} ${frog.sick ? html`<span class="badge">${t('sick')}</span>` : nothing}
    </p>
    <div
      class="clock"
      part="clock"
      role="progressbar"
      aria-label=${t('clock')}
      aria-valuemax=${SECONDS}
      aria-valuenow=${secondsLeft}
      aria-valuetext=${t('seconds', { count: secondsLeft })}
    >
      <div .style=${`scale:${secondsLeft / SECONDS} 1`}></div>
    </div>
    <p class="seconds" aria-hidden="true">${t('seconds', { count: secondsLeft })}</p>
  </div>`;

export const legend = (t: T): TemplateResult =>
  html`<ul class="legend" part="legend" aria-label=${t('legend')}>
    ${LEGEND.map(
      (look) =>
        html`<li>
          ${padArt(look)}
          <p>
            <b>${t(`legend.${look}`)}</b> <span class="aside">${t(`legend.${look}.help`)}</span>
          </p>
        </li>`,
    )}
  </ul>`;

export function hopButtons(t: T, mayHop: boolean, onHop: (way: Direction) => void): TemplateResult {
  return html`<div class="hops" part="hops">
    ${DIRECTIONS.map((way) =>
      tool(
        {
          name: `hop-${way}`,
          label: t('hop', { side: t(`side.${way}`) }),
          icon: ICONS.forward,
          disabled: !mayHop,
          run: () => onHop(way),
        },
        -1,
      ),
    )}
  </div>`;
}

export interface SetUpProps {
  t: T;
  options: MatchOptions;
  /** Between games there is more to choose than the size. */
  isIdle: boolean;
  isLocked: boolean;
  best: Score | null;
  choose(options: Partial<MatchOptions>): void;
}

function ruleChoice({ t, options, choose }: SetUpProps): TemplateResult {
  const paces = MATCH_OPTIONS.pace.values;
  return html`<div class="rule-sets" role="radiogroup" aria-label=${t('rules')}>
      ${GAME_OPTIONS.rules.values.map(
        (rules) =>
          html`<label>
            <input
              type="radio"
              name="rules"
              .checked=${rules === options.rules}
              @change=${() => choose({ rules })}
            />
            <span>
              <b>${t(`rules.${rules}`)}</b> <span class="aside">${t(`rules.${rules}.help`)}</span>
            </span>
          </label>`,
      )}
    </div>
    ${select(
      t('pace'),
      paces.map((pace) => [pace, describePace(t, pace)]),
      options.pace,
      (pace) => choose({ pace }),
    )}`;
}

export function setUp(props: SetUpProps): TemplateResult {
  const {
    t,
    options: { size },
    best,
    choose,
  } = props;
  return html`<div class="box" part="set-up">
    <label class="field">
      <span>${t('size')}</span>
      <input
        type="range"
        min=${MIN_SIZE}
        max=${MAX_SIZE}
        ?disabled=${props.isLocked}
        .value=${String(size)}
        @input=${(event: Event) => choose({ size: Number(valueOf(event)) })}
      />
      <b class="size" aria-hidden="true">${size} × ${size}</b>
    </label>
    ${props.isIdle ? ruleChoice(props) : nothing}
    ${
      best
        ? html`<p class="best" part="best">${t('best', { score: t('score', { ...best }) })}</p>`
        : nothing
    }
  </div>`;
}
