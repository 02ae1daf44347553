import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { drawChart, viewBox, type Marks } from '../chart/draw.js';
import type { State } from '../chart/types.js';
import type { Say } from '../phrases.js';
import type { Viewport } from '../viewport.js';

const ICONS = {
  minus: 'M5 10h10',
  plus: 'M5 10h10M10 5v10',
  corners: 'M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4',
};
const FLASH_MILLISECONDS = 700;

const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 20 20" aria-hidden="true"><path d=${path}></path></svg>`;

export const renderZoom = (viewport: Viewport, say: Say): TemplateResult => html`
  <div class="zoom">
    <button
      aria-label=${say('zoomOut')}
      title=${say('zoomOut')}
      @click=${() => viewport.zoomBy(-1)}
    >
      ${icon(ICONS.minus)}
    </button>
    <button aria-label=${say('zoomIn')} title=${say('zoomIn')} @click=${() => viewport.zoomBy(1)}>
      ${icon(ICONS.plus)}
    </button>
    <button
      aria-label=${say('wholeChart')}
      title=${say('wholeChart')}
      aria-pressed=${viewport.isWhole}
      @click=${() => viewport.toggleWhole()}
    >
      ${icon(ICONS.corners)}
    </button>
  </div>
`;

export const renderChart = (
  chart: State,
  marks: Marks,
  viewport: Viewport,
  say: Say,
): TemplateResult => html`
  <div
    class="window"
    part="chart"
    role="group"
    tabindex="0"
    aria-label=${say('chart', { name: chart.name })}
    ${ref(viewport.window)}
  >
    <svg viewBox=${viewBox(chart)}>${drawChart(chart, marks)}</svg>
  </div>
`;

/** Started from script, because a CSS animation would not play again for the same transition. */
export function flashTaken(root: ParentNode): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  for (const shape of root.querySelectorAll('[data-taken] > :is(.label, .line)')) {
    shape.animate([{ strokeWidth: '6px', offset: 0 }], {
      duration: FLASH_MILLISECONDS,
      easing: 'ease-out',
    });
  }
}
