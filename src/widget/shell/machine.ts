// The chart that both elements share: everything that a widget does around its game. Each region
// answers one question, and `time` alone decides from them whether the clock and the bots run.
import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import { countActions } from '../../core/match.js';
import type { GameDefinition } from '../definition.js';
import { refuse } from '../reasons.js';
import { defaultsOf } from '../settings.js';
import { replayDelay, setUpShell } from './setup.js';
import type { Settings, ShellContext, ShellEvent } from './types.js';
import { watchVisibility } from './visibility.js';

/** The events that the inspector offers to send. */
const sendable = ({ replay }: ShellContext): ShellEvent[] => [
  ...(['start', 'pause', 'reset', 'menu', 'about', 'options', 'close', 'confirm'] as const).map(
    (type) => ({
      type,
    }),
  ),
  ...(['dismiss', 'keepMine', 'takeTheirs'] as const).map((type) => ({ type })),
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
export const createShell = (
  definition: GameDefinition,
  findBoard: () => Promise<Element> = () => new Promise(() => {}),
  // eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- inferred, it keeps the names of the states
) =>
  setUpShell(definition, watchVisibility(findBoard)).createMachine({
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

      /** Whose game is it? Only the player's own is stored. */
      source: {
        initial: 'blank',
        on: {
          applySettings: [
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
        },
      },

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
          options: { guard: 'hasAllControls', target: '.options' },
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
          text: { on: { close: 'none' } },
          confirm: {
            on: {
              confirm: { target: 'none', actions: ['dropGameAside', 'runCommand'] },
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
            invoke: {
              id: 'autosave',
              src: 'autosave',
              input: ({ context, event }) => ({
                persist: context.settings.persist ?? '',
                liveMatch: event.type === 'storage.open' ? event.liveMatch : null,
              }),
            },
            initial: 'saved',
            on: {
              'storage.opened': { actions: 'takeStored' },
              'storage.changed': { actions: 'tellAutosave' },
              'storage.conflict': '.conflict',
              save: { guard: 'isOwnGame', actions: 'save' },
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
            always: { guard: 'isInterrupted', target: 'held', actions: 'pauseIfTimed' },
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

export type Shell = ActorRefFrom<ReturnType<typeof createShell>>;
export type ShellSnapshot = SnapshotFrom<Shell>;
