// The part of the shell's chart in which the board is lent to a tutorial, a level or a daily. The
// player's own game waits aside, and each of those keeps its place, so none of them costs another.
import { and, not } from 'xstate';
import { refuse } from '../reasons.js';
import type { setUpModes } from './mode-setup.js';

type Chart = ReturnType<typeof setUpModes>;

/** A state of the `source` region. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- inferred, it keeps the names of the states
export const modeState = (chart: Chart) =>
  chart.createStateConfig({
    initial: 'opening',
    exit: ['dropMode', 'dropLinkedPack'],
    on: {
      'mode.deal': { actions: 'putOnTable' },
      'mode.leave': [
        { guard: 'hasGameAside', target: 'own', actions: 'takeUp' },
        { guard: 'hasRecord', target: 'exhibit', actions: 'showRecord' },
        { target: 'own', actions: 'deal' },
      ],
      start: [{ guard: 'isOver', actions: ['dealAgain', 'startGame'] }, { actions: 'startGame' }],
      retry: { actions: ['dealAgain', 'startGame'] },
      reset: { actions: 'dealAgain' },
      next: {},
      quit: [
        { guard: 'pageHasLevels', actions: ['openLevels', 'tellQuit'] },
        { actions: ['leaveMode', 'tellQuit'] },
      ],
    },
    states: {
      opening: {
        always: [
          { guard: 'waitsForKit', target: 'waiting' },
          { guard: 'wantsTutorial', target: 'tutorial' },
          { guard: 'wantsLevels', target: 'levels' },
          { target: 'daily' },
        ],
      },
      waiting: {
        entry: 'loadKit',
        on: {
          'kit.loaded': 'opening',
          start: { actions: 'startWhenLoaded' },
          close: { actions: 'leaveMode' },
          reset: {},
          retry: {},
        },
      },
      tutorial: {
        initial: 'trying',
        entry: 'dealLesson',
        on: {
          reset: { target: 'tutorial', reenter: true },
          retry: { target: 'tutorial', reenter: true },
          start: { guard: 'isOver', target: 'tutorial', reenter: true },
          'game.rewound': '.trying',
        },
        states: {
          trying: {
            on: {
              'game.played': { guard: 'wentAstray', target: 'astray' },
              'game.ended': 'learnt',
            },
          },
          astray: { after: { secondChance: { target: 'trying', actions: 'dealLesson' } } },
          learnt: {},
        },
      },
      levels: { entry: 'dealLevel' },
      daily: {
        entry: 'dealDay',
        on: { start: { guard: 'dayHasPassed', actions: 'startToday' } },
      },
    },
  });

/** A region: have the modes' screens, texts and positions been fetched? */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- as above
export const kitRegion = (chart: Chart) =>
  chart.createStateConfig({
    initial: 'absent',
    states: {
      absent: {
        always: { guard: 'needsKit', target: 'loading' },
        on: { 'kit.load': 'loading', overview: 'loading' },
      },
      loading: {
        invoke: {
          id: 'loadKit',
          src: 'loadKit',
          onDone: {
            target: 'ready',
            actions: { type: 'noteKit', params: ({ event }) => event.output },
          },
          onError: 'failed',
        },
      },
      failed: {
        entry: { type: 'report', params: refuse('modes-not-loaded').error },
        exit: 'dismiss',
        on: { 'kit.load': 'loading', overview: 'loading' },
      },
      ready: { entry: 'tellKitLoaded' },
    },
  });

/** A region that notes stars and results. It comes before `source`, which replaces the game. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- as above
export const progressRegion = (chart: Chart) =>
  chart.createStateConfig({
    on: {
      'game.played': { actions: 'keepGame' },
      'game.rewound': { actions: 'keepGame' },
      'game.prepared': { actions: 'keepGame' },
      'game.ended': { actions: 'noteResult' },
      'game.assisted': [
        { guard: 'isGivenUp', actions: ['keepGame', 'noteResult'] },
        { actions: 'keepGame' },
      ],
      retry: { guard: 'isGivenUp', actions: 'noteResult' },
      reset: { guard: 'isGivenUp', actions: 'noteResult' },
      // Quitting a mode only leaves it.
      quit: { guard: and(['isGivenUp', not('isInMode')]), actions: 'noteResult' },
      next: { guard: 'isGivenUp', actions: 'noteResult' },
      'progress.add': { actions: 'addProgress' },
      'progress.found': { actions: 'takeProgress' },
    },
  });
