import { noChange, type ReactiveController, type ReactiveControllerHost } from 'lit';

/** Puts off work that nobody is waiting to see until the drawing under way has been painted. */
export function afterPaint(work: () => void, paints = 1): void {
  requestAnimationFrame(() => (paints > 1 ? afterPaint(work, paints - 1) : setTimeout(work)));
}

/** Spreads a large change over several frames, so that none holds up the page. */
export class Pacer implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #paints: number;
  #isSpreading = false;
  #isOutdated = false;

  constructor(host: ReactiveControllerHost, paints = 1) {
    this.#host = host;
    this.#paints = paints;
    host.addController(this);
  }

  /** For so many paints, whatever is drawn through `later` stays as it is. */
  spread(): void {
    if (this.#isSpreading) return;
    this.#isSpreading = true;
    afterPaint(() => {
      this.#isSpreading = false;
      this.#host.requestUpdate();
    }, this.#paints);
  }

  /** The next drawing holds nothing back. */
  drawWhole(): void {
    this.#isOutdated = true;
  }

  later(draw: () => unknown): unknown {
    return this.#isSpreading && !this.#isOutdated ? noChange : draw();
  }

  hostUpdated(): void {
    this.#isOutdated = false;
  }
}
