// What the names in the shell's chart stand for. The chart itself is in machine.ts.
import {
  and,
  assign,
  emit,
  enqueueActions,
  fromPromise,
  not,
  or,
  raise,
  sendTo,
  setup,
  stateIn,
} from 'xstate';
import { actionAt, countActions, hasMoves, startMatch } from '../../core/match.js';
import { openRecord } from '../../core/record.js';
import type { GameError } from '../../core/result.js';
import type { GameDefinition } from '../definition.js';
import { refuse } from '../reasons.js';
import { isSame } from '../settings.js';
import { watchAddress, type FindPage } from './address.js';
import { autosave, watchOtherTabs } from './autosave.js';
import {
  adopt,
  callsForNewGame,
  dealGame,
  gameInHand,
  isLent,
  isOutOfDate,
  pick,
  resumable,
} from './deal.js';
import { dateOfLink, dayInHand } from './daily.js';
import { followGame } from './follow-game.js';
import { openLink, readProgress, startOf, startsAfresh } from './linked-game.js';
import { progressStore } from './progress-store.js';
import { isAtEnd, playedBetween, replayAt, replayTimer } from './replay.js';
import { deliver, type Delivery } from './share.js';
import type {
  Discard,
  ModeKit,
  OnlineCharts,
  Settings,
  ShellContext,
  ShellEmitted,
  ShellEvent,
} from './types.js';
import type { VisibilityLogic } from './visibility.js';

const changedNames = (settings: Settings, given: Partial<Settings>): string[] =>
  Object.keys(given).filter((name) => !isSame(given[name], settings[name]));

/** The context with some settings changed, and the change not yet acted on. */
const withSettings = (context: ShellContext, given: Partial<Settings>): ShellContext => ({
  ...context,
  settings: { ...context.settings, ...given },
  changed: changedNames(context.settings, given),
});

const REPLACEMENTS: ShellEvent['type'][] = ['game.prepared', 'game.loaded'];
const STANDSTILLS: ShellEvent['type'][] = [
  'game.paused',
  'game.configured',
  'game.assisted',
  'game.stalled',
  'game.ended',
];

const choosesAny = (event: ShellEvent, names: string[]): boolean =>
  event.type === 'choose' && names.some((name) => name in event.settings);

const hasRoom = ({ settings }: ShellContext): boolean => !!settings.server && !!settings.room;

const asksFor = (event: ShellEvent, ...commands: Discard[]): boolean =>
  event.type === 'ask' && commands.includes(event.command);

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- inferred, it keeps the names
export const setUpShell = (
  definition: GameDefinition,
  visibility: VisibilityLogic,
  findPage: FindPage,
  loadKit: () => Promise<ModeKit>,
  loadOnline: () => Promise<OnlineCharts>,
) =>
  setup({
    types: {} as { context: ShellContext; events: ShellEvent; emitted: ShellEmitted },

    actors: {
      game: definition.machine,
      ui: definition.uiMachine,
      followGame,
      autosave: autosave(definition),
      watchOtherTabs,
      visibility,
      replayTimer,
      progressStore: progressStore(definition.rulebook.name),
      loadKit: fromPromise(loadKit),
      loadOnline: fromPromise(loadOnline),
      address: watchAddress(definition.rulebook.name, findPage),
      deliver: deliver(definition.rulebook.name, findPage),
    },

    guards: {
      // Which game is in hand.
      isBlank: stateIn({ source: 'blank' }),
      isOwnGame: stateIn({ source: 'own' }),
      isInMode: stateIn({ source: 'mode' }),
      isWaitingForMode: stateIn({ source: { mode: 'waiting' } }),
      hasRoom: ({ context }) => hasRoom(context),
      isInRoom: stateIn({ source: 'room' }),
      isSealed: and(['isInRoom', not('isOver')]),
      hasGameAside: ({ context }) => !!context.setAside,
      hasStoredGame: ({ event }) => 'stored' in event && !!event.stored,
      hasNewRecord: ({ context }) => context.changed.includes('record') && !!context.record,
      lostRecord: ({ context }) => context.changed.includes('record') && !context.settings.record,
      optionsChanged: ({ context }) => callsForNewGame(definition, context),
      needsNewGame: or(['isBlank', 'optionsChanged']),
      isSpent: ({ context }) =>
        definition.isOver(context.match.game) ||
        (context.status === 'idle' && isOutOfDate(context)),
      gameWentOn: ({ event }) => !STANDSTILLS.includes(event.type),
      gameWasReplaced: ({ event }) => REPLACEMENTS.includes(event.type),
      // Playing on makes a record the player's own game, unless they have one already.
      isTakenOver: ({ context, event }) =>
        REPLACEMENTS.includes(event.type)
          ? 'match' in event && event.match?.pages !== context.record?.pages
          : !STANDSTILLS.includes(event.type) && !context.setAside,

      // Links.
      hasShareUrl: ({ context }) => context.settings.shareUrl !== null,
      readsAddress: and(['hasShareUrl', stateIn({ audience: 'attached' })]),
      isNewLink: ({ context, event }) =>
        event.type === 'link.found' && event.text !== context.address,
      isLinked: stateIn({ source: 'linked' }),
      hasRecord: ({ context }) => !!context.record,
      isOver: ({ context }) => definition.isOver(context.match.game),
      wasCopied: (_, delivery: Delivery) => delivery.ok && delivery.way === 'clipboard',

      // What a player may do while looking at another game, and what takes their yes.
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

      // Whether time runs.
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

      needsInterlude: ({ event }) =>
        event.type === 'game.played' && definition.interludeAfter(event, event.match) > 0,
      endsInterlude: and(['gameWentOn', not('needsInterlude')]),
      isPlayersAction: ({ event }) =>
        event.type === 'game.played' && definition.isByPlayer(event, event.match),
      noticeIsPassing: ({ context }) => context.notice?.code !== 'storage-failed',
      outdatesNotice: and(['isPlayersAction', 'noticeIsPassing']),

      replayHasEnded: ({ context }) => !context.replay || isAtEnd(context.replay),
      replayMustStop: or(['replayHasEnded', 'isAway', 'hasOverlay']),
      isPreference: ({ event }) => choosesAny(event, definition.preferences),
      hasKey: ({ context }) => context.settings.persist !== null,
    },

    delays: {
      interlude: ({ context: { interlude, match } }) =>
        interlude ? definition.interludeAfter(interlude, match) : 0,
    },

    actions: {
      // Settings.
      takeSettings: enqueueActions(({ context, event, enqueue }) => {
        if (event.type !== 'configure') return;
        const { settings, changed } = withSettings(context, event.settings);
        const pageSettings = { ...context.pageSettings, ...event.settings };
        enqueue.assign({ settings, changed, pageSettings });

        if (event.notice || changed.includes('setup'))
          enqueue.assign({ notice: event.notice ?? null });
        const clash = definition.findClash?.(settings);
        if (clash && !isSame(clash, definition.findClash?.(context.settings))) {
          enqueue.emit({ type: 'mistake', error: clash });
        }
        if (changed.includes('record')) {
          const opened = settings.record ? openRecord(definition.rulebook, settings.record) : null;
          enqueue.assign({ record: opened?.ok ? opened.match : null });
          if (opened?.ok === false) {
            enqueue.assign({ notice: opened.error });
            enqueue.emit({ type: 'mistake', error: opened.error, setting: 'record' });
          }
        }
        if (!changed.includes('persist')) return enqueue.raise({ type: 'applySettings' });

        // Nothing is dealt until the storage has said what it holds.
        const { match } = context.setAside ?? context;
        const isOwn =
          context.setAside || (match.pages !== context.record?.pages && !isLent(context));
        const isUnstored = isOwn && context.settings.persist === null && hasMoves(match);
        enqueue.raise({ type: 'storage.open', liveMatch: isUnstored ? match : null });
      }),
      takeStored: enqueueActions(({ context, event, enqueue }) => {
        if (event.type !== 'storage.opened') return;
        const settings = { ...context.settings, ...event.preferences };
        const stored = event.stored && resumable(definition, settings, event.stored);
        enqueue.assign({ settings });
        enqueue.raise({ type: 'applySettings', stored: stored ?? undefined });
      }),
      applySettings: raise({ type: 'applySettings' }),
      finishSettings: enqueueActions(({ context, enqueue }) => {
        const configuration = definition.configuration?.(context.settings);
        if (configuration) enqueue.sendTo('game', configuration);
        if (context.changed.includes('autostart')) enqueue.raise({ type: 'autostart' });
        enqueue.assign({ changed: [] });
      }),
      takeChoice: enqueueActions(({ context, event, enqueue }) => {
        if (event.type !== 'choose') return;
        const leavesSetup = choosesAny(event, definition.decidedBySetup ?? []);
        const next = withSettings(context, {
          ...(leavesSetup && { setup: null }),
          ...event.settings,
        });
        const needsNewGame = callsForNewGame(definition, next);
        enqueue.assign({ settings: next.settings, changed: needsNewGame ? next.changed : [] });
        if (needsNewGame) enqueue.raise({ type: 'reset' });
        const configuration = definition.configuration?.(next.settings);
        if (configuration && !hasRoom(context)) enqueue.sendTo('game', configuration);
      }),

      // The game in hand.
      noteGame: assign(({ event }) =>
        'status' in event ? { match: event.match, status: event.status } : {},
      ),
      deal: enqueueActions(({ context, event, enqueue }) => {
        const { match, ...dealt } = dealGame(definition, context, event.type === 'next');
        enqueue.assign(dealt);
        enqueue.sendTo('game', { type: 'prepare', match });
      }),
      dealAgain: sendTo('game', ({ context: { match } }) => ({
        type: 'prepare',
        match: {
          ...startMatch(definition.rulebook, match.options, match.seed),
          // A hint or a solution, once seen, helps the next attempt too.
          assists: match.assists.filter((kind) => kind !== 'undo'),
        },
      })),
      takeUp: enqueueActions(({ context, event, enqueue }) => {
        const loaded = event.type === 'load' && { match: event.match, deal: null, isPaused: false };
        const game = loaded || ('stored' in event && event.stored) || context.setAside;
        if (!game) return;
        const { match, deal, isPaused } = game;
        enqueue.assign({ deal, settings: adopt(definition, context.settings, match) });
        enqueue.sendTo('game', { type: 'load', match });
        if (isPaused) enqueue.sendTo('game', { type: 'pause' });
      }),
      showRecord: enqueueActions(({ context, enqueue }) => {
        const match = context.record;
        if (!match) return;
        enqueue.assign({ deal: null, settings: adopt(definition, context.settings, match) });
        enqueue.sendTo('game', { type: 'load', match });
        if (!definition.waitsForPlayer(match)) enqueue.sendTo('game', { type: 'pause' });
      }),
      setGameAside: assign(({ context }) => ({
        setAside: hasMoves(context.match) ? gameInHand(context) : null,
      })),
      dropGameAside: assign({ setAside: null }),
      // A mode keeps it until the file that is to replace it has been opened.
      giveUpGameAside: assign(({ context }) => (isLent(context) ? {} : { setAside: null })),
      goBack: raise({ type: 'goBack' }),
      autostart: raise({ type: 'autostart' }),
      startIfAutostart: enqueueActions(({ context, enqueue }) => {
        if (hasRoom(context)) return;
        if (!context.settings.autostart) return;
        const awaitsLevels = !context.kit && typeof context.settings.levels === 'string';
        if (awaitsLevels) enqueue.raise({ type: 'start' });
        else enqueue.sendTo('game', { type: 'start' });
      }),
      startGame: sendTo('game', { type: 'start' }),
      pauseGame: sendTo('game', { type: 'pause' }),
      resumeGame: sendTo('game', { type: 'resume' }),
      pauseIfTimed: enqueueActions(({ context, enqueue }) => {
        if (definition.isTimed(context.match)) enqueue.sendTo('game', { type: 'pause' });
      }),
      holdTime: sendTo('game', { type: 'hide' }),
      releaseTime: sendTo('game', { type: 'show' }),
      tellQuit: emit({ type: 'quit' }),
      chooseFile: emit({ type: 'chooseFile' }),

      // Links.
      openLink: enqueueActions(({ context, event, enqueue }) => {
        const { settings } = context;
        if (event.type !== 'link.found') return;
        if (event.link.ok && event.link.kind === 'room') {
          if (!settings.server)
            return enqueue.raise({ type: 'fail', error: refuse('no-server').error });
          const room = String(event.link.content);
          enqueue.assign({ address: event.text });
          if (room !== settings.room) enqueue.raise({ type: 'room.join', room });
          return;
        }
        const opened = event.link.ok ? openLink(definition, event.link) : event.link;
        if (!opened.ok) return enqueue.raise({ type: 'fail', error: opened.error });
        enqueue.assign({ address: event.text });
        const date = event.link.ok && dateOfLink(definition, context, event.link.content);
        if (date) {
          const isInHand = dayInHand(definition, context)?.date === date;
          if (!isInHand) enqueue.raise({ type: 'mode.open', date });
          return enqueue.sendTo('address', { type: 'forget' });
        }
        enqueue.raise({ type: 'link.game', kind: opened.kind, sent: opened.sent });
      }),
      showLinked: enqueueActions(({ context: { settings, address }, event, enqueue }) => {
        if (event.type !== 'link.game') return;
        const { kind, sent } = event;
        const displaced = pick(
          settings,
          Object.keys(definition.settingsOf(sent.options, settings)),
        );
        const linked = { kind, sent, displaced };
        enqueue.assign({ linked, deal: null, settings: adopt(definition, settings, sent) });
        const begun = readProgress(definition, settings.persist, address ?? '');
        if (begun || !startsAfresh(kind)) {
          return enqueue.sendTo('game', { type: 'load', match: begun ?? sent });
        }
        enqueue.sendTo('game', { type: 'prepare', match: startOf(definition, sent) });
        enqueue.raise({ type: 'autostart' });
      }),
      dropLinked: enqueueActions(({ context: { settings, linked, changed }, event, enqueue }) => {
        const displaced = { ...linked?.displaced, ...pick(settings, changed) };
        enqueue.assign({ linked: null, settings: { ...settings, ...displaced } });
        if (event.type === 'link.game') return;
        enqueue.assign({ address: null });
        enqueue.raise({ type: 'link.left' });
      }),
      forgetAddress: sendTo('address', { type: 'forget' }),
      saveLinked: sendTo('autosave', ({ context: { address, match } }) => ({
        type: 'saveLinked',
        link: address ?? '',
        match,
      })),
      followUpDelivery: enqueueActions(({ enqueue }, delivery: Delivery) => {
        if (!delivery.ok) enqueue.raise({ type: 'fail', error: delivery.error });
        else if (delivery.way === 'byHand')
          enqueue.raise({ type: 'showText', text: delivery.text });
      }),
      tellCopied: emit({ type: 'copied' }),

      // Overlays and notices.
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

      // Storage and visibility.
      requestSave: raise({ type: 'save' }),
      save: sendTo('autosave', ({ context }) => ({
        type: 'save',
        game: context.status === 'idle' ? null : gameInHand(context),
      })),
      savePreferences: sendTo('autosave', ({ event }) => ({
        type: 'savePreferences',
        preferences: pick('settings' in event ? event.settings : {}, definition.preferences),
      })),
      tellAutosave: sendTo('autosave', ({ event }) => event),
      lookAgain: sendTo('visibility', { type: 'look' }),
    },
  });

/** How long a replay waits before its next action. */
export const replayDelay = (definition: GameDefinition, { replay }: ShellContext): number =>
  replay && !isAtEnd(replay) ? definition.replayDelay(actionAt(replay.match, replay.count)) : 0;
