import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { drawChart, viewBox, type Marks } from '../chart/draw.js';
import type { State } from '../chart/types.js';
import type { Ask } from '../machine.js';
import type { Say } from '../phrases.js';
import type { Viewport, Zoom } from '../viewport.js';
import { renderIconButton } from './icon-button.js';

const FLASH_MILLISECONDS = 700;

export interface Lens {
  viewport: Viewport;
  zoom: Zoom;
  isOutline: boolean;
}

export function renderZoom(
  { viewport, zoom, isOutline }: Lens,
  ask: Ask,
  say: Say,
): TemplateResult {
  const zoomBy = (steps: 1 | -1) => (): void =>
    ask({ type: 'zoom', zoom: viewport.zoomedBy(steps) });
  const isWhole = zoom === 'whole';
  return html`<div class="zoom">
    ${renderIconButton({ icon: 'minus', label: say('zoomOut'), onClick: zoomBy(-1) })}
    ${renderIconButton({ icon: 'plus', label: say('zoomIn'), onClick: zoomBy(1) })}
    ${renderIconButton({
      icon: 'corners',
      label: say('wholeChart'),
      isPressed: isWhole,
      onClick: () => ask({ type: 'zoom', zoom: isWhole ? 'natural' : 'whole' }),
    })}
    ${renderIconButton({
      icon: 'outline',
      label: say('outline'),
      isPressed: isOutline,
      onClick: () => ask({ type: 'toggleOutline' }),
    })}
  </div>`;
}

/** An enabled label is a short cut for the pointer: each has a full-size button under the chart. */
export function renderChart(
  chart: State,
  marks: Marks,
  viewport: Viewport,
  onTransition: (transition: string) => void,
  say: Say,
): TemplateResult {
  function onClick({ target }: Event): void {
    const transition = (target as Element).closest<SVGElement>('[data-enabled]')?.dataset
      .transition;
    if (transition) onTransition(transition);
  }
  return html`<div
    class="window"
    part="chart"
    role="group"
    tabindex="0"
    aria-label=${say('chart', { name: chart.name })}
    ${ref(viewport.window)}
  >
    <svg viewBox=${viewBox(chart)} @click=${onClick}>${drawChart(chart, marks)}</svg>
  </div>`;
}

/** Started from script, because a CSS animation would not play again for the same transition. */
export function flashTaken(root: ParentNode): void {
  if (root.ownerDocument?.defaultView?.matchMedia('(prefers-reduced-motion: reduce)').matches)
    return;
  for (const shape of root.querySelectorAll('[data-taken] > .label, .taken > .line')) {
    shape.animate([{ strokeWidth: '6px', offset: 0 }], {
      duration: FLASH_MILLISECONDS,
      easing: 'ease-out',
    });
  }
}
