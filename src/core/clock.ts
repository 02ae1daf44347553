// Each tick is due one period after the last was due, not after it ran, so lateness never adds up.
import { fromCallback, type CallbackActorLogic } from 'xstate';
import { timeOf, type Time } from './time.js';

export type ClockLogic = CallbackActorLogic<{ type: 'run' | 'hold' | 'reset' }, { period: number }>;

/**
 * The actor that sends `tick` to the statechart. Held, it keeps the part of the period already used,
 * until it is reset.
 *
 * @example
 * const time = new SimulatedClock();
 * const actor = createActor(machine.provide({ actors: { clock: createClock(time) } }));
 */
export const createClock = (given?: Time): ClockLogic =>
  fromCallback(({ input: { period }, receive, sendBack, self }) => {
    const time = given ?? timeOf(self);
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
