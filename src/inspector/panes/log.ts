// The log is a listbox that keeps the focus itself: one tab stop, which old rows cannot take with
// them when they drop off the end.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { eventName } from '../chart/names.js';
import type { Say } from '../phrases.js';
import type { Step } from '../recorder.js';
import { isBranch, preview } from '../values.js';

const KEY_MOVES: Partial<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
};

export interface LogView {
  steps: readonly Step[];
  /** `null` while the inspector follows the game. */
  chosen: Step | null;
  choose(step: Step | null): void;
  /** `null` for a machine that has no clock. */
  hideTicks: boolean | null;
  toggleTicks(): void;
}

/** `hop N` for a player's action, else a glimpse of whatever the event carries. */
function describePayload({ event }: Step): string {
  const { type: _type, ...payload } = event ?? { type: '' };
  if (isBranch(payload.action)) {
    const words = Object.values(payload.action);
    return words.map((word) => (typeof word === 'string' ? word : preview(word))).join(' ');
  }
  return Object.keys(payload).length > 0 ? preview(payload) : '';
}

function onKey(event: KeyboardEvent, { steps, chosen, choose }: LogView): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const move = KEY_MOVES[event.key];
  if (move !== undefined) {
    const last = steps.length - 1;
    const from = chosen ? steps.findLastIndex(({ number }) => number <= chosen.number) : last;
    const to = Math.max(0, from + move);
    choose(to > last ? null : steps[to]);
  } else if (event.key === 'End' || (event.key === 'Escape' && chosen)) choose(null);
  else return;
  event.preventDefault();
}

function renderRow(step: Step, isSelected: boolean, { choose }: LogView, say: Say): TemplateResult {
  const { number, event, states, transitions } = step;
  const isIgnored = event && transitions.length === 0;
  return html`
    <div
      class="row"
      id="step-${number}"
      role="option"
      aria-selected=${isSelected}
      @click=${() => choose(step)}
    >
      <span class="number">${number}</span>
      <span class="what">
        ${event ? html`<b>${eventName(event.type)}</b> ${describePayload(step)}` : html`<i>${say('joined')}</i>`}
      </span>
      <span class="where">${isIgnored ? html`<i>${say('ignored')}</i>` : states.join(', ')}</span>
    </div>
  `;
}

export function renderLog(view: LogView, say: Say): TemplateResult {
  const selected = view.chosen ?? view.steps.at(-1);
  const isListed = selected && view.steps.includes(selected);
  const row = (step: Step): unknown =>
    guard([step, step === selected, say.locale], () =>
      renderRow(step, step === selected, view, say),
    );
  const filter = html`<label>
    <input type="checkbox" .checked=${view.hideTicks === true} @change=${view.toggleTicks} />
    ${say('hideTicks')}
  </label>`;
  return html`<div class="pane">
    <div class="heading">
      <span id="events">${say('events')}</span> ${view.hideTicks === null ? nothing : filter}
      <button
        class="follow"
        aria-pressed=${!view.chosen}
        @click=${() => view.choose(view.chosen ? null : (selected ?? null))}
      >
        ${say('live')}
      </button>
    </div>
    <div
      class="log"
      part="log"
      role=${view.steps.length > 0 ? 'listbox' : 'group'}
      tabindex="0"
      aria-labelledby="events"
      aria-activedescendant=${isListed ? `step-${selected.number}` : nothing}
      @keydown=${(event: KeyboardEvent) => onKey(event, view)}
    >
      ${repeat(view.steps, ({ number }) => number, row)}
    </div>
  </div>`;
}

/** Scrolls the log, and nothing around it, until its selected row is in sight. */
export function revealSelected(log: HTMLElement): void {
  const row = log.querySelector<HTMLElement>('[aria-selected="true"]');
  if (!row) return;
  const least = row.offsetTop + row.offsetHeight - log.clientHeight;
  log.scrollTop = Math.max(least, Math.min(log.scrollTop, row.offsetTop));
}
