// The game's statechart. It decides whose turn it is to ask the rules, and invokes the bots.
import { assign, emit, enqueueActions, setup, type AnyMachineSnapshot } from 'xstate';
import { addAssist, isAssist, type Assist } from '../core/assists.js';
import { wakeUp, type Command, type News, type Notice, type Tag } from '../core/chart.js';
import { countActions, MAX_ACTIONS, playOn, startMatch } from '../core/match.js';
import { readSeed } from '../core/options.js';
import { orThrow, type Attempt } from '../core/result.js';
import { isWalledIn, legalActions } from './rules/apply.js';
import { canRedo, canUndo, play, redo, undo } from './rules/history.js';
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
  | { type: 'configure'; speed: Speed; names: readonly string[] };

const hasRoomFor = (match: Match, actions: number): boolean =>
  countActions(match) + actions <= MAX_ACTIONS;

const botMayAct = (context: MachineContext, phase: Game['phase']): boolean =>
  context.game.phase === phase &&
  seatToAct(context) !== 'human' &&
  context.watched &&
  hasRoomFor(context, LONGEST_BOT_TURN);

/** Why a person may not play an action now, if they may not. */
function checkPlay(snapshot: AnyMachineSnapshot, action: Action): Attempt {
  if (snapshot.matches('idle')) return refuse('not-started');
  if (snapshot.hasTag('paused')) return refuse('paused');
  if (snapshot.hasTag('over')) return refuse('game-over');
  if (seatToAct(snapshot.context) !== 'human') return refuse('bot-turn');
  return playOn(rulebook, snapshot.context, action);
}

const chart = setup({
  types: {} as {
    context: MachineContext;
    input: MachineInput | undefined;
    events: MachineEvent;
    emitted: Notice<Game, Action>;
    tags: Tag;
  },
  actors: { bot: thinker, wakeUp },
  delays: { botPause: ({ context }) => BOT_PAUSES[context.speed] },
  guards: {
    askedToPlay: ({ event }) => event.type === 'play',
    isAssist: ({ event }) => event.type === 'assist' && isAssist(event.kind),
    isLegal: ({ context, event }) =>
      event.type === 'play' &&
      seatToAct(context) === 'human' &&
      playOn(rulebook, context, event.action).ok,
    isSaveFull: ({ context }) =>
      seatToAct(context) !== 'human' && !context.planned && !hasRoomFor(context, LONGEST_BOT_TURN),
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
        const result = play(match, action);
        if (!result.ok) return enqueue.emit({ type: 'refused', error: result.error });
        match = result.match;
        enqueue.assign(match);
        enqueue.emit({ type: 'played', ...result.played });
        if (match.game.phase === 'over') enqueue.emit({ type: 'ended' });
      }
    }),
    plan: assign(({ event }) => ({
      planned: ('actions' in event && event.actions.find(({ type }) => type !== 'rotate')) || null,
    })),
    dropPlan: assign({ planned: null }),
    undo: assign(({ context }) => undo(context)),
    redo: assign(({ context }) => redo(context)),
    noteAssist: enqueueActions(({ context, enqueue }, kind: Assist) => {
      enqueue.assign({ assists: addAssist(context, kind) });
      enqueue.emit({ type: 'assisted', kind });
    }),
    noteWatching: assign(({ event }) => ({ watched: event.type === 'show' })),
    configure: enqueueActions(({ context, event, enqueue }) => {
      if (event.type !== 'configure') return;
      enqueue.assign({ speed: event.speed });
      // Names go into the save, so they pass the check that loading it will make.
      const read = rulebook.readOptions({ ...context.options, names: event.names });
      if (!read.ok) return enqueue.emit({ type: 'refused', error: read.error });
      enqueue.assign({ options: read.options });
      enqueue.emit({ type: 'configured' });
    }),
    tell: emit((_, type: News) => ({ type })),
    stall: emit(() => ({
      type: 'stalled' as const,
      error: refuse('too-many-actions', { limit: MAX_ACTIONS }).error,
    })),
    explainIfRefused: enqueueActions(({ self, event, enqueue }) => {
      if (event.type !== 'play') return;
      // Until the event has been dealt with, the actor's snapshot is the one from before it.
      const checked = checkPlay(self.getSnapshot(), event.action);
      if (!checked.ok) enqueue.emit({ type: 'refused', error: checked.error });
    }),
  },
});

/** Both halves of a turn go the same way: wait for a human, or let a bot think and then act. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- inferred, it keeps the names of the states
const halfTurn = (botIsDue: 'botToPush' | 'botToMove') =>
  chart.createStateConfig({
    tags: 'playing',
    initial: 'waiting',
    on: { pause: 'paused', hide: { target: '.waiting', actions: 'noteWatching' } },
    states: {
      waiting: {
        always: [
          { guard: 'botHasPlan', target: 'acting' },
          { guard: botIsDue, target: 'thinking' },
        ],
        on: {
          play: {
            guard: 'isLegal',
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
        on: { wakeUp: { target: 'acting', reenter: true } },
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
 * `can` tells beforehand whether an action would be played.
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
  meta: {
    sendable: ({ game }: MachineContext): MachineEvent[] => [
      ...(['start', 'pause', 'resume', 'undo', 'redo'] as const).map((type) => ({ type })),
      ...legalActions(game).map((action) => ({ type: 'play' as const, action })),
    ],
  },
  invoke: { id: 'wakeUp', src: 'wakeUp' },
  initial: 'idle',
  on: {
    prepare: {
      target: '.idle',
      actions: ['takeMatch', 'dropPlan', { type: 'tell', params: 'prepared' }],
    },
    load: {
      target: '.running',
      actions: ['takeMatch', 'dropPlan', { type: 'tell', params: 'loaded' }],
    },
    undo: {
      guard: 'canUndo',
      target: '.running',
      actions: [
        'undo',
        'dropPlan',
        { type: 'noteAssist', params: 'undo' },
        { type: 'tell', params: 'rewound' },
      ],
    },
    redo: {
      guard: 'canRedo',
      target: '.running',
      actions: ['redo', 'dropPlan', { type: 'tell', params: 'rewound' }],
    },
    assist: {
      guard: 'isAssist',
      actions: { type: 'noteAssist', params: ({ event }) => event.kind },
    },
    show: { actions: 'noteWatching' },
    hide: { actions: 'noteWatching' },
    configure: { actions: 'configure' },
  },
  // A refusal is no transition on `play`, or `can` would always say yes.
  always: { guard: 'askedToPlay', actions: 'explainIfRefused' },
  states: {
    idle: { on: { start: { target: 'running', actions: { type: 'tell', params: 'started' } } } },
    running: {
      initial: 'push',
      states: {
        push: {
          ...halfTurn('botToPush'),
          always: [
            { guard: 'hasPushed', target: 'move' },
            { guard: 'isSaveFull', target: 'paused', actions: 'stall' },
          ],
        },
        move: {
          ...halfTurn('botToMove'),
          always: [
            { guard: 'isOver', target: 'over' },
            { guard: 'turnEnded', target: 'push' },
            { guard: 'isWalledIn', actions: { type: 'applyRules', params: [{ type: 'end' }] } },
            { guard: 'isSaveFull', target: 'paused', actions: 'stall' },
          ],
        },
        paused: {
          tags: 'paused',
          entry: { type: 'tell', params: 'paused' },
          on: { resume: { target: 'push', actions: { type: 'tell', params: 'resumed' } } },
        },
        over: { type: 'final' },
      },
      onDone: [{ guard: 'isVictory', target: 'won' }, { target: 'lost' }],
    },
    won: { tags: 'over' },
    lost: { tags: 'over' },
  },
});
