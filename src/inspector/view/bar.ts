// Where the statechart stands, and the steps back and forth in time.
import { html, nothing, type TemplateResult } from 'lit';
import { eventName } from '../chart/names.js';
import type { Entry } from '../log.js';
import type { Ask } from '../machine.js';
import type { Say } from '../phrases.js';
import { describePayload } from '../values.js';
import { renderIconButton } from './icon-button.js';
import { moveBy, type Position } from './log.js';

const describe = ({ event }: Entry): string =>
  event ? [eventName(event.type), ...describePayload(event)].join(' ') : '';

export function renderBar(
  states: readonly string[],
  position: Position,
  ask: Ask,
  say: Say,
): TemplateResult {
  const { entries, entry, isPast } = position;
  const step = (steps: number) => (): void => ask(moveBy(position, steps));
  const hasEarlier = entry && entries.some(({ number }) => number < entry.number);
  return html`<div class="bar">
    <div class="now">
      <span class="when ${isPast ? 'past' : 'live'}">
        <b>${isPast ? say('past', { number: entry?.number ?? 0 }) : say('live')}</b>
        ${entry ? describe(entry) : nothing}
      </span>
      <code title=${states.join('\n')}>${states.join(', ')}</code>
    </div>
    ${renderIconButton({ icon: 'earlier', label: say('earlier'), onClick: hasEarlier ? step(-1) : undefined })}
    ${renderIconButton({ icon: 'later', label: say('later'), onClick: isPast ? step(1) : undefined })}
    <button
      class="follow"
      aria-pressed=${!isPast}
      @click=${() => ask(isPast || !entry ? { type: 'goLive' } : { type: 'lookBack', moment: entry })}
    >
      ${say('live')}
    </button>
  </div>`;
}
