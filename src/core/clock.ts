// Each tick is due one period after the last was due, not after it ran, so lateness never adds up.
import { fromCallback, type CallbackActorLogic } from 'xstate';

/** A source of time. XState's `SimulatedClock` is one. */
export interface Time {
  now(): number;
  setTimeout(callback: () => void, milliseconds: number): unknown;
  clearTimeout(id: unknown): void;
}

export type ClockLogic = CallbackActorLogic<{ type: 'run' | 'hold' | 'reset' }, { period: number }>;

export const REAL_TIME: Time = {
  now: () => performance.now(),
  setTimeout: (callback, milliseconds) => setTimeout(callback, milliseconds),
  clearTimeout: (id) => clearTimeout(id as number),
};

/**
 * The actor that sends `tick` to the statechart. Held, it keeps the part of the period already used,
 * until it is reset.
 *
 * @example
 * const time = new SimulatedClock();
 * const actor = createActor(machine.provide({ actors: { clock: createClock(time) } }));
 */
export const createClock = (time: Time): ClockLogic =>
  fromCallback(({ input: { period }, receive, sendBack }) => {
    let timer: unknown;
    let due: number | null = null;
    let remaining = period;

    const waitUntil = (moment: number): void => {
      due = moment;
      timer = time.setTimeout(() => {
        // After a freeze of the whole page, a burst of ticks would sink the frog unseen.
        const next = moment + period;
        waitUntil(next > time.now() ? next : time.now() + period);
        sendBack({ type: 'tick' });
      }, moment - time.now());
    };

    const hold = (): void => {
      if (due === null) return;
      time.clearTimeout(timer);
      remaining = Math.max(0, due - time.now());
      due = null;
    };

    receive(({ type }) => {
      hold();
      if (type === 'reset') remaining = period;
      if (type === 'run') waitUntil(time.now() + remaining);
    });
    return hold;
  });
