// What the pond shows besides its position: the best score, and the copying of a result.
import { assign, emit, fromPromise, sendTo, setup } from 'xstate';
import { followGame, type GameEvent } from '../widget/shell/follow-game.js';
import { bestScore, type BestScoreEvent } from './best-score.js';
import type { Score } from './score.js';

/** Milliseconds after the end during which arrows are the tail of the game, not a wish to scroll. */
const AFTERMATH = 1000;

export const uiMachine = setup({
  types: {} as {
    context: { best: Score | null; result: string };
    events: GameEvent | BestScoreEvent | { type: 'copy'; result: string };
    emitted: { type: 'copied' };
  },
  actors: {
    followGame,
    bestScore,
    clipboard: fromPromise<void, string>(async ({ input }) => navigator.clipboard.writeText(input)),
  },
  delays: { aftermath: AFTERMATH },
  actions: {
    noteBest: assign(({ event }) => ('score' in event ? { best: event.score } : {})),
    noteResult: assign(({ event }) => ('result' in event ? { result: event.result } : {})),
    tellCopied: emit({ type: 'copied' }),
    // Plain http and sandboxed frames have no clipboard, so the player copies by hand.
    showResult: sendTo(
      ({ system }) => system.get('shell'),
      ({ context }) => ({ type: 'showText', text: context.result }),
    ),
  },
}).createMachine({
  id: 'pond-ui',
  type: 'parallel',
  context: { best: null, result: '' },
  invoke: [
    { id: 'followGame', src: 'followGame' },
    { id: 'bestScore', src: 'bestScore' },
  ],
  states: {
    score: {
      initial: 'standing',
      on: { best: { actions: 'noteBest' } },
      states: {
        standing: { on: { newBest: { target: 'beaten', actions: 'noteBest' } } },
        beaten: { on: { 'game.prepared': 'standing', 'game.loaded': 'standing' } },
      },
    },
    result: {
      initial: 'ready',
      on: {
        copy: { target: '.copying', actions: 'noteResult' },
        'game.prepared': '.ready',
        'game.loaded': '.ready',
      },
      states: {
        ready: {},
        copying: {
          invoke: {
            id: 'clipboard',
            src: 'clipboard',
            input: ({ context }) => context.result,
            onDone: { target: 'copied', actions: 'tellCopied' },
            onError: { target: 'ready', actions: 'showResult' },
          },
        },
        copied: {},
      },
    },
    keys: {
      initial: 'free',
      states: {
        free: { on: { 'game.ended': 'trailing' } },
        trailing: { after: { aftermath: 'free' } },
      },
    },
  },
});
