// Distances are read in the pressed square's own coordinates, so that a swipe goes the way it looks
// even when an ancestor is scaled or turned.
import type { Direction } from '../../core/grid.js';

/** In CSS pixels: more than a finger slips during a tap. */
const SHORTEST_SWIPE = 18;

/** A listener for the pond's pointer events. One press gives one hop at most. */
export class Swipe implements EventListenerObject {
  readonly #mayBegin: (event: PointerEvent) => boolean;
  readonly #onSwipe: (way: Direction) => void;
  #press?: { id: number; x: number; y: number };
  #hasSwiped = false;

  constructor(mayBegin: (event: PointerEvent) => boolean, onSwipe: (way: Direction) => void) {
    this.#mayBegin = mayBegin;
    this.#onSwipe = onSwipe;
  }

  /** Whether a click is only the end of a swipe. A key's click has no press behind it. */
  endsWith(click: Event): boolean {
    return this.#hasSwiped && (click as MouseEvent).detail > 0;
  }

  /** Chromium takes a swipe for a fling, and would spend the next tap on stopping it. */
  readonly preventFling = (event: TouchEvent): void => {
    if (this.#hasSwiped && event.cancelable) event.preventDefault();
  };

  handleEvent(event: PointerEvent): void {
    const { type, pointerId: id, offsetX, offsetY } = event;
    if (type === 'pointerdown') {
      this.#hasSwiped = false;
      this.#press = this.#mayBegin(event) ? { id, x: offsetX, y: offsetY } : undefined;
      if (event.isTrusted) (event.target as Element).setPointerCapture(id);
      return;
    }
    if (this.#press?.id !== id) return;
    const [across, down] = [offsetX - this.#press.x, offsetY - this.#press.y];
    this.#hasSwiped = type !== 'pointercancel' && Math.hypot(across, down) >= SHORTEST_SWIPE;
    if (this.#hasSwiped || type !== 'pointermove') this.#press = undefined;
    if (!this.#hasSwiped) return;
    if (Math.abs(across) > Math.abs(down)) this.#onSwipe(across > 0 ? 'E' : 'W');
    else this.#onSwipe(down > 0 ? 'S' : 'N');
  }
}
