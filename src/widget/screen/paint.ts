import { noChange, type ReactiveController, type ReactiveControllerHost } from 'lit';

/** Puts off work that nobody is waiting to see until the drawing under way has been painted. */
export function afterPaint(work: () => void, paints = 1): void {
  requestAnimationFrame(() => (paints > 1 ? afterPaint(work, paints - 1) : setTimeout(work)));
}

/** The paints that each stage of a drawing waits for. */
const PAINTS = { later: 1, last: 2 };

export type Stage = keyof typeof PAINTS;

/** Spreads a large change over two or three frames, so that none holds up the page. */
export class Pacer implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  /** The stages held back, each with the work that waits for it. */
  readonly #held = new Map<Stage, (() => void)[]>();
  #isWhole = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  /** Until its paints have passed, whatever is drawn in a stage stays as it is. */
  hold(stage: Stage): void {
    if (this.#held.has(stage)) return;
    const waiting: (() => void)[] = [];
    this.#held.set(stage, waiting);
    afterPaint(() => {
      this.#held.delete(stage);
      for (const work of waiting) work();
      this.#host.requestUpdate();
    }, PAINTS[stage]);
  }

  /** Runs `work` just before a stage is next drawn. */
  before(stage: Stage, work: () => void): void {
    const waiting = this.#isWhole ? undefined : this.#held.get(stage);
    if (waiting) waiting.push(work);
    else work();
  }

  /** The next drawing holds nothing back. */
  drawWhole(): void {
    this.#isWhole = true;
    this.#host.requestUpdate();
  }

  /** Draws now whatever is held back. */
  catchUp(): void {
    if (this.#held.size > 0) this.drawWhole();
  }

  /** Draws in the second frame of a large change. */
  later(draw: () => unknown): unknown {
    return this.#held.has('later') && !this.#isWhole ? noChange : draw();
  }

  /** Draws in its last frame, be that the second or the third. */
  last(draw: () => unknown): unknown {
    return this.#held.size > 0 && !this.#isWhole ? noChange : draw();
  }

  hostUpdated(): void {
    this.#isWhole = false;
  }
}
