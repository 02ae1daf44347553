// A chart is often larger than its window. The window scrolls to follow the active state, by its own
// scroll position only: `scrollIntoView` would move the host's page too.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import type { Box, State } from './chart/types.js';

/** Unless zoomed, the chart fills the window's width within these scales, which keep it legible. */
const NATURAL = { least: 0.85, most: 1.05 };
const ZOOM = { least: 0.25, most: 3, step: 1.25 };
/** Shown around the active state, so that its arrows are in sight. */
const MARGIN = 150;

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

function locate(state: State, path: string): Box | undefined {
  if (state.path === path) return state;
  const box = state.children.map((child) => locate(child, path)).find(Boolean);
  return box && { ...box, x: box.x + state.x, y: box.y + state.y };
}

/** The nearest scroll position that shows `start` to `start + length`. */
function reveal(position: number, room: number, start: number, length: number): number {
  const margin = clamp((room - length) / 2, 0, MARGIN);
  return clamp(position, start + length + margin - room, start - margin);
}

export class Viewport implements ReactiveController {
  /** The element that scrolls. Its only child is the drawing. */
  readonly window = createRef<HTMLElement>();
  readonly #host: ReactiveControllerHost;
  #zoom: number | 'natural' | 'whole' = 'natural';
  #scale = 1;
  #chart?: State;
  #path = '';
  #resizes?: ResizeObserver;
  #observed?: HTMLElement;

  constructor(host: ReactiveControllerHost) {
    (this.#host = host).addController(this);
  }

  get isWhole(): boolean {
    return this.#zoom === 'whole';
  }

  zoomBy(steps: 1 | -1): void {
    this.#setZoom(clamp(this.#scale * ZOOM.step ** steps, ZOOM.least, ZOOM.most));
  }

  toggleWhole(): void {
    this.#setZoom(this.isWhole ? 'natural' : 'whole');
  }

  /** Call after each render, with the active state. */
  show(chart: State, path: string): void {
    const element = this.window.value;
    if (element !== this.#observed) this.#observe(element);
    const isNewChart = chart !== this.#chart;
    // Someone who is reading the chart should not have it pulled away.
    const hasMoved = path !== this.#path && !element?.matches(':hover, :focus');
    this.#chart = chart;
    this.#path = path;
    if (isNewChart || hasMoved) this.#arrange(isNewChart ? 'instant' : 'auto');
  }

  hostConnected(): void {
    this.#resizes = new ResizeObserver(() => this.#arrange('instant'));
  }

  hostDisconnected(): void {
    this.#resizes?.disconnect();
    this.#resizes = this.#observed = undefined;
  }

  #observe(element?: HTMLElement): void {
    if (!this.#resizes) return;
    this.#resizes.disconnect();
    // The border box, because a scroll bar that comes with a new scale must not count as a resize.
    if (element) this.#resizes.observe(element, { box: 'border-box' });
    this.#observed = element;
  }

  #setZoom(zoom: number | 'natural' | 'whole'): void {
    this.#zoom = zoom;
    this.#arrange('instant');
    this.#host.requestUpdate();
  }

  #arrange(behavior: ScrollBehavior): void {
    const [element, chart, zoom] = [this.window.value, this.#chart, this.#zoom];
    if (!element?.clientWidth || !chart) return;
    const { clientWidth, clientHeight } = element;
    const across = clientWidth / chart.width;
    if (zoom === 'natural') this.#scale = clamp(across, NATURAL.least, NATURAL.most);
    else this.#scale = zoom === 'whole' ? Math.min(across, clientHeight / chart.height) : zoom;

    const scale = this.#scale;
    element.style.setProperty('--drawing-width', `${Math.floor(chart.width * scale)}px`);
    const box = locate(chart, this.#path);
    if (!box) return;
    element.scrollTo({
      left: reveal(element.scrollLeft, clientWidth, box.x * scale, box.width * scale),
      top: reveal(element.scrollTop, clientHeight, box.y * scale, box.height * scale),
      behavior,
    });
  }
}
