// A page's listener may call straight back into the game. Events therefore wait in one queue, so
// that every listener hears them in order and finds the element in a settled state.
import type { GameError } from '../../core/result.js';

/** Speaks to the page for an element. */
export class Herald {
  readonly #host: Element;
  readonly #queue: Event[] = [];
  #isHolding = false;

  constructor(host: Element) {
    this.#host = host;
  }

  fire(type: string, detail?: object): void {
    this.holding(() => {
      this.#queue.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    });
  }

  /** Reports a mistake of the page's own. */
  warn(error: GameError): void {
    console.warn(`<${this.#host.localName}> ${error.message}`);
    this.fire('game-error', error);
  }

  /** Does some work, and only then dispatches the events that it fired. */
  holding(work: () => void): void {
    if (this.#isHolding) return work();
    this.#isHolding = true;
    try {
      work();
      for (let event; (event = this.#queue.shift());) this.#host.dispatchEvent(event);
    } finally {
      this.#isHolding = false;
    }
  }
}
