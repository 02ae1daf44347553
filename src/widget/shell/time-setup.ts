// Whether time runs: for the clock and the bots, and for a replay.
import { and, assign, enqueueActions, not, or, sendTo, stateIn } from 'xstate';
import { actionAt, countActions } from '../../core/match.js';
import type { GameDefinition } from '../definition.js';
import type { setUpOverlays } from './overlay-setup.js';
import { isAtEnd, playedBetween, replayAt } from './replay.js';
import type { ShellContext } from './types.js';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- inferred, it keeps the names
export const setUpTime = (shell: ReturnType<typeof setUpOverlays>, definition: GameDefinition) =>
  shell.extend({
    guards: {
      isWatching: stateIn({ audience: { attached: 'watching' } }),
      isAway: or([stateIn({ audience: 'detached' }), stateIn({ audience: { attached: 'away' } })]),
      hasOverlay: not(stateIn({ overlay: 'none' })),
      inConflict: stateIn({ storage: { on: 'conflict' } }),
      isCovered: or([
        'hasOverlay',
        'inConflict',
        'isWaitingForMode',
        stateIn({ replay: 'open' }),
        stateIn({ input: 'interlude' }),
      ]),
      isInView: and(['isWatching', not('isCovered')]),
      isInterrupted: or(['isAway', 'isCovered']),
      isRunning: ({ context }) => context.status === 'running',
      isTimed: ({ context }) => definition.isTimed(context.match),
      isRacing: and(['isTimed', 'isRunning', not('isInRoom')]),
      mustPause: or([and(['isRacing', 'isCovered']), and(['isRunning', 'inConflict'])]),

      replayHasEnded: ({ context }) => !context.replay || isAtEnd(context.replay),
      replayMustStop: or(['replayHasEnded', 'isAway', 'hasOverlay']),
    },

    actions: {
      resumeGame: sendTo('game', { type: 'resume' }),
      pauseIfTimed: enqueueActions(({ context, enqueue }) => {
        if (definition.isTimed(context.match)) enqueue.sendTo('game', { type: 'pause' });
      }),
      holdTime: sendTo('game', { type: 'hide' }),
      releaseTime: sendTo('game', { type: 'show' }),
      lookAgain: sendTo('visibility', { type: 'look' }),

      // The replay.
      openReplay: assign(({ context, event }) => {
        if (event.type !== 'replay.open') return {};
        const { match = context.match, at } = event;
        return { replay: replayAt(definition, match, at === 'end' ? countActions(match) : 0) };
      }),
      moveCursor: enqueueActions(({ context: { replay: from }, event, enqueue }) => {
        if (!from) return;
        const count = event.type === 'replay.seek' ? event.count : from.count + 1;
        const replay = replayAt(definition, from.match, count);
        const played = playedBetween(from, replay);
        enqueue.assign({ replay });
        if (played) enqueue.emit({ type: 'replayed', played });
      }),
      rewindIfAtEnd: assign(({ context: { replay } }) =>
        replay && isAtEnd(replay) ? { replay: replayAt(definition, replay.match, 0) } : {},
      ),
      dropReplay: assign({ replay: null }),
    },
  });

/** How long a replay waits before its next action. */
export const replayDelay = (definition: GameDefinition, { replay }: ShellContext): number =>
  replay && !isAtEnd(replay) ? definition.replayDelay(actionAt(replay.match, replay.count)) : 0;
