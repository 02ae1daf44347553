// The part of the shell's chart in which the board shows a game that is played on a server. The
// player's own game waits aside. All that happens in the room is up to the connection's chart.
import { and, assign, enqueueActions, not, sendTo, stateIn } from 'xstate';
import type { GameDefinition } from '../definition.js';
import { refuse } from '../reasons.js';
import { dayInHand } from './daily.js';
import type { setUpModes } from './mode-setup.js';
import type { OnlineCharts } from './types.js';

/** XState's types give ids only to the actors that `setup` knows, which these arrive too late for. */
const named = (id: string, input?: object): object => ({ id, input });

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- inferred, it keeps the names
export const setUpRooms = (shell: ReturnType<typeof setUpModes>, definition: GameDefinition) =>
  shell.extend({
    guards: {
      needsOnline: ({ context }) =>
        !!context.settings.server &&
        (!!context.settings.room ||
          (definition.isOver(context.match.game) && !!dayInHand(definition, context))),
      mayEnterRoom: and([stateIn({ online: 'ready' }), not('isInRoom'), not('isBlank')]),
      roomChanged: ({ context }) =>
        ['server', 'room'].some((name) => context.changed.includes(name)),
    },
    actions: {
      noteOnline: enqueueActions(({ enqueue }, online: OnlineCharts) => {
        enqueue.assign({ online });
        enqueue.spawnChild(online.results, named('results'));
      }),
      noteRoom: assign(({ context: { settings }, event }) => ({
        settings: { ...settings, room: 'room' in event ? event.room : null },
      })),
      enterRoom: enqueueActions(({ context: { settings, online }, event, enqueue }) => {
        if (!online) return;
        const opening = event.type === 'room.open' ? event.opening : null;
        const room = opening ? null : settings.room;
        enqueue.assign({
          deal: null,
          changed: [],
          settings: { ...settings, room, assists: 'off' },
        });
        enqueue.sendTo('game', { type: 'prepare', match: definition.newMatch(settings, '') });
        const input = { server: settings.server, room, opening };
        enqueue.spawnChild(online.connection, named('connection', input));
      }),
      leaveRoom: enqueueActions(
        ({ context: { settings, pageSettings, changed, address, linkedPack }, event, enqueue }) => {
          const isMoving = event.type === 'room.join' || changed.includes('room');
          const { assists } = pageSettings;
          enqueue.stopChild('connection');
          enqueue.assign({
            settings: { ...settings, assists, room: isMoving ? settings.room : null },
          });
          if (!address || linkedPack || event.type === 'room.join' || event.type === 'link.game')
            return;
          enqueue.assign({ address: null });
          enqueue.raise({ type: 'link.left' });
        },
      ),
      // The page's other settings are for the games that follow.
      holdSettings: assign(({ context: { settings, setAside }, event }) => ({
        changed: [],
        settings: { ...settings, assists: 'off' as const },
        setAside: ('stored' in event && event.stored) || setAside,
      })),
      tellConnection: sendTo('connection', ({ event }) => event),
    },
  });

type Chart = ReturnType<typeof setUpRooms>;

/** A state of the `source` region. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- inferred, it keeps the names of the states
export const roomState = (chart: Chart) =>
  chart.createStateConfig({
    entry: 'enterRoom',
    exit: 'leaveRoom',
    on: {
      goBack: [
        { guard: 'pageHasLevels', actions: 'openLevels' },
        { guard: 'hasGameAside', target: 'own', actions: 'takeUp' },
        { guard: 'hasRecord', target: 'exhibit', actions: 'showRecord' },
        { target: 'own', actions: 'deal' },
      ],
      applySettings: [
        { guard: and(['roomChanged', 'hasRoom']), target: 'room', reenter: true },
        { guard: 'roomChanged', actions: ['holdSettings', 'goBack'] },
        { actions: 'holdSettings' },
      ],
      'storage.loaded': { actions: 'holdSettings' },
      'room.opened': { actions: 'noteRoom' },
      'room.join': { target: 'room', reenter: true, actions: 'noteRoom' },
      start: { actions: 'tellConnection' },
      attach: { actions: 'tellConnection' },
      detach: { actions: 'tellConnection' },
      reset: { actions: 'goBack' },
      quit: { actions: ['goBack', 'tellQuit'] },
    },
  });

/** A region: has the code of online play been fetched? */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- as above
export const onlineRegion = (chart: Chart) =>
  chart.createStateConfig({
    initial: 'absent',
    states: {
      absent: {
        always: { guard: 'needsOnline', target: 'loading' },
        on: { 'online.load': 'loading' },
      },
      loading: {
        invoke: {
          id: 'loadOnline',
          src: 'loadOnline',
          onDone: {
            target: 'ready',
            actions: { type: 'noteOnline', params: ({ event }) => event.output },
          },
          onError: 'failed',
        },
      },
      failed: {
        entry: { type: 'report', params: refuse('online-not-loaded').error },
        on: { 'online.load': 'loading', 'room.join': 'loading' },
      },
      ready: {},
    },
  });
