// What the names in the shell's chart stand for, as far as the settings and the game in hand go.
// Each file named *-setup.ts extends this with one more subject. The chart is in machine.ts.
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
import { hasMoves, startMatch } from '../../core/match.js';
import { openRecord } from '../../core/record.js';
import type { GameDefinition } from '../definition.js';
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
import { followGame } from './follow-game.js';
import { progressStore } from './progress-store.js';
import { replayTimer } from './replay.js';
import { deliver } from './share.js';
import type {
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

export const choosesAny = (event: ShellEvent, names: string[]): boolean =>
  event.type === 'choose' && names.some((name) => name in event.settings);

const hasRoom = ({ settings }: ShellContext): boolean => !!settings.server && !!settings.room;

export const setUpShell = (
  definition: GameDefinition,
  visibility: VisibilityLogic,
  findPage: FindPage,
  loadKit: () => Promise<ModeKit>,
  loadOnline: () => Promise<OnlineCharts>,
  // eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- inferred, it keeps the names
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
      hasRecord: ({ context }) => !!context.record,
      isOver: ({ context }) => definition.isOver(context.match.game),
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

      isPreference: ({ event }) => choosesAny(event, definition.preferences),
      hasKey: ({ context }) => context.settings.persist !== null,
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
      tellQuit: emit({ type: 'quit' }),
      chooseFile: emit({ type: 'chooseFile' }),

      // Storage.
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
    },
  });
