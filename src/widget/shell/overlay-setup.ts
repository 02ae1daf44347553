// What a player may ask for, what takes their yes, and what they are told.
import { and, assign, enqueueActions, not, or } from 'xstate';
import type { GameError } from '../../core/result.js';
import type { GameDefinition } from '../definition.js';
import { isLent } from './deal.js';
import { isAtEnd } from './replay.js';
import { choosesAny, type setUpShell } from './setup.js';
import type { Discard, ShellEvent } from './types.js';

const asksFor = (event: ShellEvent, ...commands: Discard[]): boolean =>
  event.type === 'ask' && commands.includes(event.command);

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- inferred, it keeps the names
export const setUpOverlays = (shell: ReturnType<typeof setUpShell>, definition: GameDefinition) =>
  shell.extend({
    delays: {
      interlude: ({ context: { interlude, match } }) =>
        interlude ? definition.interludeAfter(interlude, match) : 0,
    },

    guards: {
      hasAllControls: ({ context }) => context.settings.controls === 'full' && !isLent(context),
      mayChoose: or([
        ({ event }) => choosesAny(event, ['sound']),
        and(['isOpenToChoice', not('isInRoom')]),
      ]),
      isOpenToChoice({ context, event }) {
        const { settings, replay, setAside, linked } = context;
        const isFixed = replay || setAside || linked || isLent(context);
        const changesGame = choosesAny(event, definition.gameSettings);
        return settings.controls === 'full' && !(isFixed && changesGame);
      },
      mayAsk: and(['isOpenToCommand', not('isInRoom')]),
      isOpenToCommand: ({ context: { settings, replay }, event }) =>
        (settings.controls === 'full' || !asksFor(event, 'open', 'next')) &&
        (!replay || (isAtEnd(replay) && asksFor(event, 'retry', 'next'))),
      mustConfirm: and(['mayAsk', 'wouldLoseGame']),
      wouldLoseGame: ({ context, event }) => {
        const { match, record, setAside, linked } = context;
        if (isLent(context) && !asksFor(event, 'open')) return false;
        if (linked && asksFor(event, 'start', 'retry')) return false;
        if (setAside) return true;
        const isUnfinished = match.pages !== record?.pages && !definition.isOver(match.game);
        return isUnfinished && definition.isWorthAsking(match) && !asksFor(event, 'start', 'retry');
      },

      needsInterlude: ({ event }) =>
        event.type === 'game.played' && definition.interludeAfter(event, event.match) > 0,
      endsInterlude: and(['gameWentOn', not('needsInterlude')]),
      isPlayersAction: ({ event }) =>
        event.type === 'game.played' && definition.isByPlayer(event, event.match),
      noticeIsPassing: ({ context }) => context.notice?.code !== 'storage-failed',
      outdatesNotice: and(['isPlayersAction', 'noticeIsPassing']),
    },

    actions: {
      noteCommand: assign(({ event }) => ({
        pending: event.type === 'ask' ? event.command : null,
      })),
      runCommand: enqueueActions(({ context, event, enqueue }) => {
        const type = event.type === 'ask' ? event.command : context.pending;
        if (type) enqueue.raise({ type });
      }),
      noteText: assign(({ event }) => ({ text: event.type === 'showText' ? event.text : '' })),
      report: enqueueActions(({ event, enqueue }, given?: GameError) => {
        const error = given ?? ('error' in event ? event.error : undefined);
        if (!error) return;
        enqueue.assign({ notice: error });
        enqueue.emit({ type: 'error', error });
      }),
      dismiss: assign({ notice: null }),
      dismissFailure: assign(({ context: { notice } }) => ({
        notice: notice?.code === 'storage-failed' ? null : notice,
      })),
      noteInterlude: assign(({ event }) => {
        if (event.type !== 'game.played') return {};
        const { action, before, after } = event;
        return { interlude: { action, before, after } };
      }),
      dropInterlude: assign({ interlude: null }),
    },
  });
