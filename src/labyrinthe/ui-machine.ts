// What the maze shows besides its position: a hint, a secret card, why an action was refused.
import { assign, emit, setup } from 'xstate';
import type { GameError } from '../core/result.js';
import type { GameTypes } from '../widget/definition.js';
import { followGame, type GameEvent } from '../widget/shell/follow-game.js';
import { hintAfter, hintOf, type Hint } from './hint.js';
import { seatToAct, type Match, type MatchOptions } from './rules/rulebook.js';
import type { Action, Game } from './rules/types.js';
import { thinker } from './thinker.js';

type MazeEvent = GameEvent<GameTypes & { options: MatchOptions; game: Game; action: Action }>;

export interface UiContext {
  /** The match, while a person is to act in it. */
  turn: Match | null;
  hint: Hint | null;
  /** Why the last click or key did nothing. */
  refusal: GameError | null;
}

export type UiEvent =
  | MazeEvent
  | { type: 'hint' | 'dismiss' | 'reveal' | 'conceal' }
  /** A best turn: the thinker's, or one that `hint()` has worked out at once. */
  | { type: 'decided'; actions: Action[] }
  | { type: 'refused'; error: GameError };

/** Whether the position in hand no longer follows from the one before, or play has stopped. */
const isJump = ({ type }: UiEvent): boolean => type !== 'game.played' && type !== 'game.configured';

/** Whether the player has something else to do after an event: a push, a move, or nothing. */
function setsNewTask(event: UiEvent): boolean {
  if (event.type !== 'game.played') return isJump(event) && event.type !== 'game.ended';
  const { action, after, match } = event;
  const goesOn = action.type === 'rotate' || (action.type === 'step' && after.phase === 'move');
  return !goesOn && after === match.game;
}

export const uiMachine = setup({
  types: {} as {
    context: UiContext;
    events: UiEvent;
    emitted: { type: 'hinted'; hint: Hint } | { type: 'newTask' };
  },
  actors: { followGame, thinker },
  guards: {
    isHumanTurn: ({ context }) => context.turn !== null,
    changesPosition: ({ event }) => event.type !== 'game.configured',
    turnsSpare: ({ event }) => event.type === 'game.played' && event.action.type === 'rotate',
    setsNewTask: ({ event }) => setsNewTask(event),
    outdatesHint: ({ context: { hint }, event }) =>
      event.type === 'game.played'
        ? !hint || !hintAfter(hint, event.action, event.before, event.after)
        : isJump(event),
    endsTurn: ({ event }) =>
      event.type === 'game.played'
        ? event.after.turnsPlayed !== event.before.turnsPlayed
        : isJump(event),
  },
  actions: {
    noteTurn: assign(({ event }) => {
      if (!('match' in event)) return {};
      const isHumanTurn = event.status === 'running' && seatToAct(event.match) === 'human';
      return { turn: isHumanTurn ? event.match : null, refusal: null };
    }),
    noteRefusal: assign(({ event }) => ({ refusal: 'error' in event ? event.error : null })),
    noteHint: assign(({ context: { turn }, event }) => ({
      hint: turn && event.type === 'decided' ? hintOf(turn.game, event.actions) : null,
      refusal: null,
    })),
    followHint: assign(({ context: { hint }, event }) => ({
      hint:
        hint && event.type === 'game.played'
          ? hintAfter(hint, event.action, event.before, event.after)
          : hint,
    })),
    dropHint: assign({ hint: null }),
    // A listener of the game's chart would run before this one has hidden the last player's card.
    tellNewTask: emit({ type: 'newTask' }),
    tellHint: emit(({ context }) => ({ type: 'hinted' as const, hint: context.hint as Hint })),
  },
}).createMachine({
  id: 'maze-ui',
  type: 'parallel',
  context: { turn: null, hint: null, refusal: null },
  meta: {
    sendable: (): UiEvent[] =>
      (['hint', 'dismiss', 'reveal', 'conceal'] as const).map((type) => ({ type })),
  },
  states: {
    game: {
      invoke: { id: 'followGame', src: 'followGame' },
      on: {
        'game.*': [
          { guard: 'setsNewTask', actions: ['noteTurn', 'tellNewTask'] },
          { actions: 'noteTurn' },
        ],
        refused: { actions: 'noteRefusal' },
      },
    },
    hint: {
      initial: 'hidden',
      on: {
        decided: { guard: 'isHumanTurn', target: '.shown', actions: ['noteHint', 'tellHint'] },
      },
      states: {
        hidden: { entry: 'dropHint', on: { hint: { guard: 'isHumanTurn', target: 'thinking' } } },
        thinking: {
          invoke: {
            id: 'thinker',
            src: 'thinker',
            input: ({ context }) => ({ game: (context.turn as Match).game, level: 'hard' }),
          },
          on: {
            dismiss: 'hidden',
            'game.*': [
              { guard: 'turnsSpare', target: 'thinking', reenter: true },
              { guard: 'changesPosition', target: 'hidden' },
            ],
          },
        },
        shown: {
          on: {
            dismiss: 'hidden',
            'game.*': [{ guard: 'outdatesHint', target: 'hidden' }, { actions: 'followHint' }],
          },
        },
      },
    },
    card: {
      initial: 'concealed',
      states: {
        concealed: { on: { reveal: { guard: 'isHumanTurn', target: 'revealed' } } },
        revealed: {
          on: { conceal: 'concealed', 'game.*': { guard: 'endsTurn', target: 'concealed' } },
        },
      },
    },
  },
});
