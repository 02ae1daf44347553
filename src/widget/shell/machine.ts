// The chart that both elements share: everything that a widget does around its game. Each region
// answers one question, and `time` alone decides from them whether the clock and the bots run.
import { and, not, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import { countActions } from '../../core/match.js';
import type { GameDefinition } from '../definition.js';
import { refuse } from '../reasons.js';
import { defaultsOf } from '../settings.js';
import { setUpLinks } from './link-setup.js';
import { addressRegion, linkedState, sharingRegion } from './links.js';
import { setUpModes } from './mode-setup.js';
import { kitRegion, modeState, progressRegion } from './modes.js';
import { setUpOverlays } from './overlay-setup.js';
import { NO_PROGRESS } from './progress.js';
import { onlineRegion, roomState, setUpRooms } from './room.js';
import { setUpShell } from './setup.js';
import { replayDelay, setUpTime } from './time-setup.js';
import type { ModeKit, OnlineCharts, Settings, ShellContext, ShellEvent } from './types.js';
import { watchVisibility } from './visibility.js';

/** The events that the inspector offers to send. */
const sendable = ({ replay }: ShellContext): ShellEvent[] => [
  ...(['start', 'pause', 'reset', 'menu', 'about', 'options', 'close', 'confirm'] as const).map(
    (type) => ({
      type,
    }),
  ),
  ...(['tutorial', 'campaign', null] as const).map((levels) => ({
    type: 'mode.open' as const,
    levels,
  })),
  ...(['overview', 'mode.leave', 'dismiss', 'keepMine', 'takeTheirs'] as const).map((type) => ({
    type,
  })),
  ...(['reset', 'quit'] as const).map((command) => ({ type: 'ask' as const, command })),
  ...(['open', 'play', 'stop', 'close'] as const).map((name) => ({
    type: `replay.${name}` as const,
  })),
  ...(replay ? [0, countActions(replay.match)] : []).map((count) => ({
    type: 'replay.seek' as const,
    count,
  })),
];

/** `findBoard` gives the element that must be in sight for time to run. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- inferred, it keeps the names of the states
export function createShell(
  definition: GameDefinition,
  findBoard: () => Promise<Element> = () => new Promise(() => {}),
  loadKit: () => Promise<ModeKit> = () => new Promise(() => {}),
  loadOnline: () => Promise<OnlineCharts> = () => new Promise(() => {}),
) {
  const findPage = async (): Promise<Document> => (await findBoard()).ownerDocument;
  const shell = setUpShell(definition, watchVisibility(findBoard), findPage, loadKit, loadOnline);
  const withTime = setUpTime(setUpOverlays(shell, definition), definition);
  const chart = setUpModes(setUpLinks(withTime, definition), definition);
  const withRooms = setUpRooms(chart, definition);
  return withRooms.createMachine({
    id: 'shell',
    type: 'parallel',
    meta: { sendable },
    context() {
      const settings = defaultsOf(definition.settings) as Settings;
      return {
        settings,
        pageSettings: settings,
        changed: [],
        match: definition.newMatch(settings, ''),
        status: 'idle',
        deal: null,
        record: null,
        setAside: null,
        address: null,
        linked: null,
        linkedPack: null,
        kit: null,
        course: null,
        day: null,
        opening: { date: null, starts: false },
        progress: NO_PROGRESS,
        online: null,
        replay: null,
        pending: null,
        text: '',
        notice: null,
        interlude: null,
      };
    },
    states: {
      // It comes first, so that the other regions' actions find the match up to date.
      game: {
        invoke: [
          { id: 'game', systemId: 'game', src: 'game' },
          { id: 'followGame', src: 'followGame' },
          { id: 'ui', systemId: 'ui', src: 'ui' },
        ],
        on: {
          'game.*': { actions: 'noteGame' },
          configure: { actions: 'takeSettings' },
          choose: { guard: 'mayChoose', actions: 'takeChoice' },
          pause: { actions: 'pauseGame' },
        },
      },

      progress: progressRegion(chart),

      /** Whose game is it? Only the player's own is stored. */
      source: {
        initial: 'blank',
        always: { guard: and(['hasRoom', 'mayEnterRoom']), target: '.room' },
        on: {
          applySettings: [
            { guard: 'callsForLevels', actions: ['openLevels', 'forgetChanges', 'finishSettings'] },
            { guard: 'keepsLevels', actions: 'finishSettings' },
            { guard: 'hasStoredGame', target: '.own', actions: ['takeUp', 'finishSettings'] },
            {
              guard: 'hasNewRecord',
              target: '.exhibit',
              actions: ['showRecord', 'finishSettings'],
            },
            {
              guard: 'needsNewGame',
              target: '.own',
              actions: ['deal', 'autostart', 'finishSettings'],
            },
            { guard: 'lostLevels', actions: ['leaveMode', 'finishSettings'] },
            { guard: 'lostRecord', actions: ['goBack', 'finishSettings'] },
            { actions: ['finishSettings', 'requestSave'] },
          ],
          start: [
            { guard: 'hasGameAside', actions: 'goBack' },
            { guard: 'isSpent', target: '.own', actions: ['deal', 'startGame'] },
            { actions: 'startGame' },
          ],
          reset: { target: '.own', actions: ['deal', 'finishSettings'] },
          quit: { target: '.own', actions: ['deal', 'tellQuit'] },
          next: { target: '.own', actions: ['deal', 'startGame'] },
          retry: { target: '.own', actions: ['dealAgain', 'startGame'] },
          load: { target: '.own', actions: 'takeUp' },
          open: { actions: 'chooseFile' },
          'storage.loaded': { target: '.own', actions: 'takeUp' },
          'mode.open': { target: '.mode', actions: 'noteMode' },
          'room.open': '.room',
          'room.join': { actions: 'noteRoom' },
          'link.game': { target: '.linked', actions: ['showLinked', 'dismiss'] },
        },
        states: {
          blank: {},
          own: {
            entry: 'dropGameAside',
            exit: 'setGameAside',
            on: { 'game.*': { actions: 'requestSave' } },
          },
          exhibit: {
            on: {
              goBack: [
                { guard: 'hasGameAside', target: 'own', actions: 'takeUp' },
                { target: 'own', actions: 'deal' },
              ],
              'game.*': { guard: 'isTakenOver', target: 'own', actions: 'requestSave' },
            },
          },
          linked: linkedState(chart),
          mode: modeState(chart),
          room: roomState(withRooms),
        },
      },

      kit: kitRegion(chart),

      online: onlineRegion(withRooms),

      address: addressRegion(chart),

      sharing: sharingRegion(chart),

      /** Does the board show another moment than the game's? */
      replay: {
        initial: 'off',
        on: { 'replay.open': { target: '.open', actions: 'openReplay' } },
        states: {
          off: { entry: 'dropReplay' },
          open: {
            initial: 'stopped',
            on: {
              'replay.seek': { target: '.stopped', actions: 'moveCursor' },
              'replay.close': 'off',
              'game.*': { guard: 'gameWentOn', target: 'off' },
            },
            states: {
              stopped: { on: { 'replay.play': { target: 'playing', actions: 'rewindIfAtEnd' } } },
              playing: {
                invoke: {
                  id: 'replayTimer',
                  src: 'replayTimer',
                  input: ({ context }) => ({ delay: replayDelay(definition, context) }),
                },
                always: { guard: 'replayMustStop', target: 'stopped' },
                on: {
                  'replay.step': { target: 'playing', reenter: true, actions: 'moveCursor' },
                  'replay.stop': 'stopped',
                },
              },
            },
          },
        },
      },

      /** What lies over the game? */
      overlay: {
        initial: 'none',
        on: {
          menu: '.menu',
          about: '.about',
          options: { guard: and(['hasAllControls', not('isInRoom')]), target: '.options' },
          shareOptions: { guard: and(['hasShareUrl', not('isSealed')]), target: '.share' },
          overview: '.overview',
          'mode.open': '.none',
          'mode.leave': '.none',
          showText: { target: '.text', actions: 'noteText' },
          ask: [
            { guard: 'mustConfirm', target: '.confirm', actions: 'noteCommand' },
            { guard: 'mayAsk', target: '.none', actions: 'runCommand' },
          ],
        },
        states: {
          none: {},
          menu: { on: { close: 'none', closeMenu: 'none' } },
          about: { on: { close: 'none' } },
          options: { on: { close: 'none' } },
          share: { on: { close: 'none' } },
          /** The map of the levels, or the record of the daily, whose countdown is drawn anew. */
          overview: {
            initial: 'shown',
            on: {
              close: 'none',
              'progress.import': { target: '.imported', actions: 'importProgress' },
            },
            states: {
              shown: { after: { halfMinute: { target: 'shown', reenter: true } } },
              imported: { after: { halfMinute: 'shown' } },
            },
          },
          text: { on: { close: 'none' } },
          confirm: {
            on: {
              confirm: { target: 'none', actions: ['giveUpGameAside', 'runCommand'] },
              close: [
                { guard: 'hasGameAside', target: 'none', actions: 'goBack' },
                { target: 'none' },
              ],
              'game.*': { guard: 'gameWentOn', target: 'none' },
            },
          },
        },
      },

      /** Is there an error to show? It goes once the player has gone on to something else. */
      notice: {
        on: {
          fail: { actions: 'report' },
          'game.stalled': { actions: 'report' },
          dismiss: { actions: 'dismiss' },
          'game.played': { guard: 'outdatesNotice', actions: 'dismiss' },
          'game.resumed': { guard: 'noticeIsPassing', actions: 'dismiss' },
          start: { guard: 'noticeIsPassing', actions: 'dismiss' },
          reset: { guard: 'noticeIsPassing', actions: 'dismiss' },
          load: { guard: 'noticeIsPassing', actions: 'dismiss' },
        },
      },

      /** Does the player need a moment to take in what has happened? Their input waits for it. */
      input: {
        initial: 'ready',
        on: {
          'game.played': {
            guard: 'needsInterlude',
            target: '.interlude',
            actions: 'noteInterlude',
          },
        },
        states: {
          ready: { entry: 'dropInterlude' },
          interlude: {
            after: { interlude: 'ready' },
            on: { 'game.*': { guard: 'endsInterlude', target: 'ready' } },
          },
        },
      },

      /** Is the game being kept? */
      storage: {
        initial: 'off',
        on: {
          'storage.open': [
            { guard: 'hasKey', target: '.on' },
            { target: '.off', actions: 'applySettings' },
          ],
        },
        states: {
          off: {},
          on: {
            // Progress is read first, since it says which level to open.
            invoke: [
              {
                id: 'progressStore',
                src: 'progressStore',
                input: ({ context: { settings, progress } }) => ({
                  persist: settings.persist ?? '',
                  progress,
                }),
              },
              {
                id: 'autosave',
                src: 'autosave',
                input: ({ context, event }) => ({
                  persist: context.settings.persist ?? '',
                  liveMatch: event.type === 'storage.open' ? event.liveMatch : null,
                }),
              },
            ],
            exit: 'dropProgress',
            initial: 'saved',
            on: {
              'storage.opened': { actions: 'takeStored' },
              'storage.changed': { actions: ['tellAutosave', 'storeProgress'] },
              'progress.add': { actions: 'storeProgress' },
              'storage.conflict': '.conflict',
              save: [
                { guard: 'isOwnGame', actions: 'save' },
                { guard: 'isLinked', actions: 'saveLinked' },
              ],
              choose: { guard: 'isPreference', actions: 'savePreferences' },
            },
            states: {
              saved: { on: { 'storage.failed': 'failed' } },
              failed: {
                entry: { type: 'report', params: refuse('storage-failed').error },
                exit: 'dismissFailure',
                on: { 'storage.saved': 'saved' },
              },
              conflict: {
                on: {
                  keepMine: { target: 'saved', actions: 'tellAutosave' },
                  takeTheirs: { target: 'saved', actions: 'tellAutosave' },
                  'game.*': { guard: 'gameWasReplaced', target: 'saved' },
                },
              },
            },
          },
        },
      },

      /** Can anyone see the board? */
      audience: {
        initial: 'detached',
        on: { attach: '.attached' },
        states: {
          detached: {
            initial: 'quiet',
            states: {
              quiet: { on: { autostart: 'startDue' } },
              startDue: {
                on: { attach: { target: '#attached', actions: 'startIfAutostart' } },
              },
            },
          },
          attached: {
            id: 'attached',
            invoke: [
              { id: 'visibility', src: 'visibility' },
              { id: 'watchOtherTabs', src: 'watchOtherTabs' },
            ],
            initial: 'unknown',
            on: {
              detach: 'detached',
              seen: '.watching',
              unseen: '.away',
              autostart: { actions: 'startIfAutostart' },
            },
            states: {
              unknown: {},
              watching: { on: { 'game.played': { actions: 'lookAgain' } } },
              // A page may reveal the game and start it in one breath, so this needs a fresh look.
              away: { on: { 'game.started': '#attached', 'game.resumed': '#attached' } },
            },
          },
        },
      },

      /** Do the clock and the bots run? */
      time: {
        initial: 'held',
        states: {
          held: {
            entry: 'holdTime',
            always: [
              { guard: 'isInView', target: 'flowing' },
              { guard: 'mustPause', actions: 'pauseGame' },
            ],
            on: { unseen: { guard: 'isRacing', target: 'waiting', actions: 'pauseGame' } },
          },
          flowing: {
            entry: 'releaseTime',
            always: [
              { guard: 'isInterrupted', target: 'held', actions: 'pauseIfTimed' },
              { guard: 'lessonStopsClock', target: 'teaching' },
            ],
          },
          /** A lesson is being read. */
          teaching: {
            entry: 'holdTime',
            always: { guard: not('lessonStopsClock'), target: 'held' },
          },
          /** A race was started out of sight, and begins when it is first seen. */
          waiting: {
            always: [
              { guard: 'isInView', target: 'flowing', actions: 'resumeGame' },
              { guard: 'isCovered', target: 'held' },
            ],
            on: { pause: 'held', 'game.*': { guard: 'gameWentOn', target: 'held' } },
          },
        },
      },
    },
  });
}

export type Shell = ActorRefFrom<ReturnType<typeof createShell>>;
export type ShellSnapshot = SnapshotFrom<Shell>;
