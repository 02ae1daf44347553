// A parallel chart is too large to show all its active states at once, so they are listed above it.
import { html, type TemplateResult } from 'lit';
import type { Say } from '../phrases.js';

/** `entered` are those that the event led to. A click on a state scrolls the chart to it. */
export function renderRegions(
  states: readonly string[],
  entered: readonly string[],
  goTo: (path: string) => void,
  say: Say,
): TemplateResult {
  function renderState(path: string): TemplateResult {
    const [region, ...inner] = path.split('.');
    const name = inner.at(-1);
    return html`<button title=${path} @click=${() => goTo(path)}>
      <span
        >${region}
        ${entered.includes(path) ? html`<mark>${name}</mark>` : html`<b>${name}</b>`}</span
      >
    </button>`;
  }
  return html`<div class="regions" role="group" aria-label=${say('regions')}>
    ${states.filter((path) => path.includes('.')).map(renderState)}
  </div>`;
}
