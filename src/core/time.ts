// A hidden window's timers are slowed to a crawl, and a closed one's never fire. So an element's
// charts run on the timers of whichever window the element is in.

/** A source of time. XState's `SimulatedClock` is one. */
export interface Time {
  now(): number;
  setTimeout(callback: () => void, milliseconds: number): unknown;
  clearTimeout(id: unknown): void;
}

type Timers = Pick<typeof globalThis, 'setTimeout' | 'clearTimeout'>;

export const REAL_TIME: Time = {
  now: () => performance.now(),
  setTimeout: (callback, milliseconds) => setTimeout(callback, milliseconds),
  clearTimeout: (id) => clearTimeout(id as number),
};

interface Timer {
  callback(): void;
  due: number;
  cancel?(): void;
}

/** Time on a window's timers. It is the `clock` of an element's actors. */
export class WindowTime implements Time {
  readonly #findWindow: () => Timers;
  readonly #pending = new Set<Timer>();

  constructor(findWindow: () => Timers) {
    this.#findWindow = findWindow;
  }

  now(): number {
    return performance.now();
  }

  setTimeout(callback: () => void, milliseconds: number): unknown {
    const timer = { callback, due: this.now() + milliseconds };
    this.#pending.add(timer);
    this.#arm(timer, milliseconds);
    return timer;
  }

  clearTimeout(id: unknown): void {
    if (this.#pending.delete(id as Timer)) (id as Timer).cancel?.();
  }

  /** Hands what is pending to the present window. */
  followWindow(): void {
    for (const timer of this.#pending) this.#arm(timer, timer.due - this.now());
  }

  #arm(timer: Timer, milliseconds: number): void {
    const timers = this.#findWindow();
    timer.cancel?.();
    const id = timers.setTimeout(
      () => this.#pending.delete(timer) && timer.callback(),
      milliseconds,
    );
    timer.cancel = () => timers.clearTimeout(id);
  }
}

/** The time on which an invoked actor works. Any other clock governs only a chart's delays. */
export function timeOf(actor: object): Time {
  const { clock } = actor as { clock?: unknown };
  return clock instanceof WindowTime ? clock : REAL_TIME;
}
