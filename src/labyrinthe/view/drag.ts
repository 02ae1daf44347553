// The button stays put and only its tile follows the pointer. Offsets are read in the button's own
// coordinates, so the tile keeps under the finger even when an ancestor is scaled or turned.
import { arrowOf } from './arrows.js';
import type { MazeScreen } from './screen.js';

/** In CSS pixels: more than a finger slips during a tap. */
const SHORTEST_DRAG = 8;

/** A listener for the spare's pointer events. */
export class Drag implements EventListenerObject {
  /** How far the tile is from its place, while it is dragged. */
  offset: [x: number, y: number] | null = null;
  /** Whether the last press became a drag, so that its click is no click. */
  hasDragged = false;
  readonly #screen: MazeScreen;
  #press?: { id: number; x: number; y: number };

  constructor(screen: MazeScreen) {
    this.#screen = screen;
  }

  /** Puts the tile back, and tells whether it was away. */
  cancel(): boolean {
    const wasDragging = !!this.offset;
    this.#press = undefined;
    this.offset = null;
    if (wasDragging) {
      this.#screen.guide.aimAt(null);
      this.#screen.redraw();
    }
    return wasDragging;
  }

  /** Chromium takes a quick drag for a fling, and would spend the next tap on stopping it. */
  readonly preventFling = (event: TouchEvent): void => {
    if (this.offset && event.cancelable) event.preventDefault();
  };

  handleEvent(event: PointerEvent): void {
    const { type, pointerId: id, offsetX, offsetY } = event;
    const screen = this.#screen;
    const spare = event.currentTarget as Element;
    if (type === 'pointerdown') {
      this.hasDragged = false;
      if (!screen.mayPush || event.button) return;
      this.#press = { id, x: offsetX, y: offsetY };
      if (event.isTrusted) spare.setPointerCapture(id);
    } else if (this.#press?.id !== id) return;
    else if (type === 'pointermove') {
      const offset: [number, number] = [offsetX - this.#press.x, offsetY - this.#press.y];
      if (!this.offset && Math.hypot(...offset) < SHORTEST_DRAG) return;
      this.offset = offset;
      this.hasDragged = true;
      const root = spare.getRootNode() as ShadowRoot;
      screen.guide.aimAt(arrowOf(root.elementFromPoint(event.clientX, event.clientY)));
      screen.redraw();
    } else {
      const { aim } = screen.guide;
      if (this.cancel() && aim && type === 'pointerup') screen.play({ type: 'push', ...aim });
    }
  }
}
