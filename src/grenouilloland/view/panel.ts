import { html, nothing, type TemplateResult } from 'lit';
import { DIRECTIONS } from '../../core/grid.js';
import { select, tool, valueOf } from '../../widget/screen/controls.js';
import { ICONS } from '../../widget/screen/icons.js';
import { GAME_OPTIONS, MAX_SIZE, MIN_SIZE, SECONDS } from '../rules/options.js';
import { MATCH_OPTIONS } from '../rules/rulebook.js';
import type { Game } from '../rules/types.js';
import { describePace } from './describe.js';
import { HEART, padArt } from './pads.js';
import type { T } from '../texts.js';
import type { PondScreen } from './screen.js';
import type { Look } from './visible.js';

const LEGEND: Look[] = ['plain', 'immortal', 'food', 'poison', 'red'];

/** Beyond this, a square on a phone is too small a target, so there are large buttons too. */
const LARGEST_TAPPABLE_POND = 11;

export const gauges = ({ t, isUrgent }: PondScreen, { frog, secondsLeft }: Game): TemplateResult =>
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

function hopButtons(screen: PondScreen): TemplateResult {
  const { t } = screen;
  return html`<div class="hops" part="hops">
    ${DIRECTIONS.map((way) =>
      tool(
        {
          name: `hop-${way}`,
          label: t('hop', { side: t(`side.${way}`) }),
          icon: ICONS.forward,
          disabled: screen.session.status !== 'running',
          run: () => screen.hop(way),
        },
        -1,
      ),
    )}
  </div>`;
}

function ruleChoice({ t, session: { settings } }: PondScreen): TemplateResult {
  const paces = MATCH_OPTIONS.pace.values;
  return html`<div class="rule-sets" role="radiogroup" aria-label=${t('rules')}>
      ${GAME_OPTIONS.rules.values.map(
        (rules) =>
          html`<label>
            <input
              type="radio"
              name="rules"
              .checked=${rules === settings.values.rules}
              @change=${() => settings.choose({ rules })}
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
      settings.values.pace,
      (pace) => settings.choose({ pace }),
    )}`;
}

export function panel(screen: PondScreen): TemplateResult {
  const { t, session, best } = screen;
  const { status, settings } = session;
  const { size } = settings.values;
  // They outlast the game, or a late tap would land on the slider and wipe out the end screen.
  const hasHopButtons = status !== 'idle' && size > LARGEST_TAPPABLE_POND;
  return html`${hasHopButtons ? hopButtons(screen) : nothing}
    <div class="box" part="set-up">
      <label class="field">
        <span>${t('size')}</span>
        <input
          type="range"
          min=${MIN_SIZE}
          max=${MAX_SIZE}
          .value=${String(size)}
          @input=${(event: Event) => settings.choose({ size: Number(valueOf(event)) })}
        />
        <b class="size" aria-hidden="true">${size} × ${size}</b>
      </label>
      ${status === 'idle' ? ruleChoice(screen) : nothing}
      ${
        best
          ? html`<p class="best" part="best">${t('best', { score: t('score', { ...best }) })}</p>`
          : nothing
      }
    </div>
    <div class="box">${legend(t)}</div>`;
}
