// The presenter: it decides whose turn it is to ask the rules, and invokes the bots.
import { assign, emit, enqueueActions, setup } from 'xstate';
import { refusedBecause, type Command, type Notice } from '../core/chart.js';
import { countActions, MAX_ACTIONS, playOn, startMatch } from '../core/match.js';
import { readSeed } from '../core/options.js';
import { orThrow } from '../core/result.js';
import { isWalledIn } from './rules/apply.js';
import { canRedo, canUndo, redo, undo } from './rules/history.js';
import { refuse } from './rules/reasons.js';
import {
  MATCH_OPTIONS,
  rulebook,
  seatToAct,
  type Level,
  type Match,
  type MatchOptions,
} from './rules/rulebook.js';
import type { Action, Game } from './rules/types.js';
import { thinker } from './thinker.js';

/** Milliseconds that a bot waits before its push, and again before its move. */
export const BOT_PAUSES = { slow: 1500, normal: 750, fast: 200 };
export type Speed = keyof typeof BOT_PAUSES;

/** Two rotations, a push and a move. */
const LONGEST_BOT_TURN = 4;

export type MachineInput = Partial<MatchOptions> & { seed?: string };

export interface MachineContext extends Match {
  /** The push or move that a bot has chosen. It outlasts a pause, which so changes nothing. */
  planned: Action | null;
  speed: Speed;
  /** Bots wait while nobody can see them play. */
  watched: boolean;
}

export type MachineEvent =
  | Command<Match, Action>
  | { type: 'undo' }
  | { type: 'redo' }
  | { type: 'decided'; actions: Action[] }
  | { type: 'show' }
  | { type: 'hide' }
  | { type: 'configure'; speed: Speed; names: readonly string[] };

const hasRoomFor = (match: Match, actions: number): boolean =>
  countActions(match) + actions <= MAX_ACTIONS;

const botMayAct = (context: MachineContext, phase: Game['phase']): boolean =>
  context.game.phase === phase &&
  seatToAct(context) !== 'human' &&
  context.watched &&
  hasRoomFor(context, LONGEST_BOT_TURN);

const chart = setup({
  types: {} as {
    context: MachineContext;
    input: MachineInput | undefined;
    events: MachineEvent;
    emitted: Notice<Game, Action>;
  },
  actors: { bot: thinker },
  delays: { botPause: ({ context }) => BOT_PAUSES[context.speed] },
  guards: {
    isHumanTurn: ({ context }) => seatToAct(context) === 'human',
    botToPush: ({ context }) => botMayAct(context, 'push'),
    botToMove: ({ context }) => botMayAct(context, 'move') && !isWalledIn(context.game),
    botHasPlan: ({ context }) => context.watched && context.planned !== null,
    hasPushed: ({ context }) => context.game.phase !== 'push',
    turnEnded: ({ context }) => context.game.phase === 'push',
    isWalledIn: ({ context }) => isWalledIn(context.game) && hasRoomFor(context, 1),
    isOver: ({ context }) => context.game.phase === 'over',
    /** A missed par has no winner, and a bot's win is a loss only if a human was playing. */
    isVictory: ({ context: { game, options } }) =>
      game.winner !== null &&
      (options.seats[game.winner] === 'human' || !options.seats.includes('human')),
    canUndo: ({ context }) => canUndo(context),
    canRedo: ({ context }) => canRedo(context),
  },
  actions: {
    // The match may be another actor's whole context, whose speed and audience are not ours.
    takeMatch: assign(({ context: { speed, watched }, event }) =>
      'match' in event ? { ...event.match, speed, watched } : {},
    ),
    applyRules: enqueueActions(({ context, enqueue }, actions: unknown[]) => {
      let match: Match = context;
      for (const action of actions) {
        const result = playOn(rulebook, match, action);
        if (!result.ok) return enqueue.emit({ type: 'refused', error: result.error });
        match = result.match;
        enqueue.assign(match);
        enqueue.emit({ type: 'played', ...result.played });
      }
    }),
    plan: assign(({ event }) => ({
      planned: ('actions' in event && event.actions.find(({ type }) => type !== 'rotate')) || null,
    })),
    dropPlan: assign({ planned: null }),
    undo: assign(({ context }) => undo(context)),
    redo: assign(({ context }) => redo(context)),
    noteWatching: assign(({ event }) => ({ watched: event.type === 'show' })),
    configure: enqueueActions(({ context, event, enqueue }) => {
      if (event.type !== 'configure') return;
      enqueue.assign({ speed: event.speed });
      // Names go into the save, so they pass the check that loading it will make.
      const read = rulebook.readOptions({ ...context.options, names: event.names });
      if (read.ok) enqueue.assign({ options: read.options });
      else enqueue.emit({ type: 'refused', error: read.error });
    }),
    refuseUnstarted: emit(() => refusedBecause('not-started')),
    refusePaused: emit(() => refusedBecause('paused')),
    refuseOver: emit(() => refusedBecause('game-over')),
    refuseBotTurn: emit(() => ({ type: 'refused' as const, error: refuse('bot-turn').error })),
  },
});

/** Both halves of a turn go the same way: wait for a human, or let a bot think and then act. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- inferred, it keeps the names of the states
const halfTurn = (botIsDue: 'botToPush' | 'botToMove') =>
  chart.createStateConfig({
    initial: 'waiting',
    on: { hide: { target: '.waiting', actions: 'noteWatching' } },
    states: {
      waiting: {
        always: [
          { guard: 'botHasPlan', target: 'acting' },
          { guard: botIsDue, target: 'thinking' },
        ],
        on: {
          play: {
            guard: 'isHumanTurn',
            actions: { type: 'applyRules', params: ({ event }) => [event.action] },
          },
        },
      },
      thinking: {
        invoke: {
          src: 'bot',
          input: ({ context }) => ({ game: context.game, level: seatToAct(context) as Level }),
        },
        on: {
          decided: {
            target: 'acting',
            // The spare turns at once, so that onlookers see it before it goes in.
            actions: [
              {
                type: 'applyRules',
                params: ({ event }) => event.actions.filter(({ type }) => type === 'rotate'),
              },
              'plan',
            ],
          },
        },
      },
      acting: {
        after: {
          botPause: {
            target: 'waiting',
            actions: [
              { type: 'applyRules', params: ({ context }) => [context.planned] },
              'dropPlan',
            ],
          },
        },
      },
    },
  });

/**
 * Labyrinthe's statechart. It emits `played` for each action and `refused` with a reason.
 *
 * @example
 * const actor = createActor(machine, { input: { seats: ['human', 'hard'] } }).start();
 * actor.send({ type: 'start' });
 * actor.send({ type: 'play', action: { type: 'push', side: 'N', line: 1 } });
 * console.log(actor.getSnapshot().matches({ running: 'move' }));
 */
export const machine = chart.createMachine({
  id: 'labyrinthe',
  context({ input = {} }) {
    const { seed } = orThrow(readSeed(MATCH_OPTIONS, input));
    const match = startMatch(rulebook, orThrow(rulebook.readOptions(input)).options, seed);
    return { ...match, planned: null, speed: 'normal', watched: true };
  },
  initial: 'idle',
  on: {
    prepare: { target: '.idle', actions: ['takeMatch', 'dropPlan'] },
    load: { target: '.running', actions: ['takeMatch', 'dropPlan'] },
    undo: { guard: 'canUndo', target: '.running', actions: ['undo', 'dropPlan'] },
    redo: { guard: 'canRedo', target: '.running', actions: ['redo', 'dropPlan'] },
    show: { actions: 'noteWatching' },
    hide: { actions: 'noteWatching' },
    configure: { actions: 'configure' },
  },
  states: {
    idle: { on: { start: 'running', play: { actions: 'refuseUnstarted' } } },
    running: {
      initial: 'push',
      on: { pause: '.paused', play: { actions: 'refuseBotTurn' } },
      states: {
        push: { ...halfTurn('botToPush'), always: { guard: 'hasPushed', target: 'move' } },
        move: {
          ...halfTurn('botToMove'),
          always: [
            { guard: 'isOver', target: 'over' },
            { guard: 'turnEnded', target: 'push' },
            { guard: 'isWalledIn', actions: { type: 'applyRules', params: [{ type: 'end' }] } },
          ],
        },
        paused: { on: { resume: 'push', play: { actions: 'refusePaused' } } },
        over: { type: 'final' },
      },
      onDone: [{ guard: 'isVictory', target: 'won' }, { target: 'lost' }],
    },
    won: { on: { play: { actions: 'refuseOver' } } },
    lost: { on: { play: { actions: 'refuseOver' } } },
  },
});
