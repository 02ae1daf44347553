// Labyrinthe's statechart under Vitest's fake timers, which the test file must turn on.
import { vi } from 'vitest';
import { createActor } from 'xstate';
import { legalActions, machine } from '../../../src/labyrinthe/core.js';
import { listenTo } from './common.js';
import { push } from './maze.js';

/** With this seed, this push leaves each corner a way out. */
export const PUSH = push('N', 3);
const SEED = 'owl';

export function table(input = {}) {
  const defaults = { seed: SEED, seats: ['human', 'easy'] };
  const chart = listenTo(createActor(machine, { input: { ...defaults, ...input } }));
  const until = (isThere) => {
    while (!isThere()) {
      if (!vi.getTimerCount()) throw new Error(`The chart is stuck in ${chart.state()}.`);
      vi.advanceTimersToNextTimer();
    }
  };
  const untilState = (...states) => until(() => states.includes(chart.state()));
  return {
    ...chart,
    untilState,
    /** Lets the bots play until a human is to push or the game is over. */
    untilHuman: () => untilState('running.push.waiting', 'won', 'lost'),
    /** A human's turn: any push, then staying put. */
    pass() {
      chart.play(legalActions(chart.game()).at(-1));
      if (chart.state() === 'running.move.waiting') chart.play({ type: 'end' });
    },
  };
}
