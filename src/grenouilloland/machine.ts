// The presenter: it decides when the rules may be asked, and owns the clock.
import { assign, emit, enqueueActions, sendTo, setup } from 'xstate';
import { refusedBecause, type Command, type Notice } from '../core/chart.js';
import { countActions, MAX_ACTIONS, playOn, startMatch } from '../core/match.js';
import { readSeed } from '../core/options.js';
import { orThrow } from '../core/result.js';
import { createClock, REAL_TIME } from './clock.js';
import { readAction, refuse } from './rules/apply.js';
import { MATCH_OPTIONS, rulebook, type Match, type MatchOptions } from './rules/rulebook.js';
import type { Action, Game, Hop } from './rules/types.js';

export type MachineInput = Partial<MatchOptions> & { seed?: string };
export type MachineEvent = Command<Match, Hop> | { type: 'tick' };

function attempt(
  match: Match,
  event: MachineEvent,
): ReturnType<typeof playOn<MatchOptions, Game, Action>> {
  if (event.type !== 'play') return playOn(rulebook, match, event);
  if (readAction(event.action)?.type === 'tick') return refuse('clock-only');
  // Hops must leave room in the save for the ticks still to come.
  if (countActions(match) + match.game.secondsLeft >= MAX_ACTIONS) {
    return refuse('too-many-actions', { limit: MAX_ACTIONS });
  }
  return playOn(rulebook, match, event.action);
}

/**
 * Grenouilloland's statechart. It emits `played` for each action and `refused` with a reason.
 *
 * @example
 * const actor = createActor(machine, { input: { seed: 'pike', size: 8 } }).start();
 * actor.send({ type: 'start' });
 * actor.send({ type: 'play', action: { type: 'hop', to: 'N' } });
 * console.log(actor.getSnapshot().context.game.frog);
 */
export const machine = setup({
  types: {} as {
    context: Match;
    input: MachineInput | undefined;
    events: MachineEvent;
    emitted: Notice<Game, Action>;
  },
  actors: { clock: createClock(REAL_TIME) },
  guards: {
    isOver: ({ context }) => context.game.outcome !== null,
    reachedGoal: ({ context }) => context.game.outcome === 'won',
  },
  actions: {
    takeMatch: assign(({ event }) => ('match' in event ? event.match : {})),
    applyRules: enqueueActions(({ context, event, enqueue }) => {
      const result = attempt(context, event);
      if (!result.ok) return enqueue.emit({ type: 'refused', error: result.error });
      enqueue.assign(result.match);
      enqueue.emit({ type: 'played', ...result.played });
    }),
    refuseUnstarted: emit(() => refusedBecause('not-started')),
    refusePaused: emit(() => refusedBecause('paused')),
    refuseOver: emit(() => refusedBecause('game-over')),
    runClock: sendTo('clock', { type: 'run' }),
    holdClock: sendTo('clock', { type: 'hold' }),
  },
}).createMachine({
  id: 'grenouilloland',
  context({ input = {} }) {
    const { seed } = orThrow(readSeed(MATCH_OPTIONS, input));
    return startMatch(rulebook, orThrow(rulebook.readOptions(input)).options, seed);
  },
  initial: 'idle',
  on: {
    prepare: { target: '.idle', actions: 'takeMatch' },
    load: { target: '.running.paused', actions: 'takeMatch' },
  },
  states: {
    idle: { on: { start: 'running', play: { actions: 'refuseUnstarted' } } },
    running: {
      invoke: {
        id: 'clock',
        src: 'clock',
        input: ({ context }) => ({ period: context.options.pace * 1000 }),
      },
      initial: 'live',
      states: {
        live: {
          entry: 'runClock',
          exit: 'holdClock',
          always: { guard: 'isOver', target: 'over' },
          on: { play: { actions: 'applyRules' }, tick: { actions: 'applyRules' }, pause: 'paused' },
        },
        paused: {
          always: { guard: 'isOver', target: 'over' },
          on: { resume: 'live', play: { actions: 'refusePaused' } },
        },
        over: { type: 'final' },
      },
      onDone: [{ guard: 'reachedGoal', target: 'won' }, { target: 'lost' }],
    },
    won: { on: { play: { actions: 'refuseOver' } } },
    lost: { on: { play: { actions: 'refuseOver' } } },
  },
});
