// The parts of the shell's chart that read links from the page's address, and send them out.
import { not } from 'xstate';
import type { setUpModes } from './mode-setup.js';
import type { Message } from './types.js';

type Chart = ReturnType<typeof setUpModes>;

/** A state of `source`: a game from a link is played, and played again, while the player's own waits. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- inferred, it keeps the names of the states
export const linkedState = (chart: Chart) =>
  chart.createStateConfig({
    exit: 'dropLinked',
    on: {
      goBack: [
        { guard: 'pageHasLevels', actions: 'openLevels' },
        { guard: 'hasGameAside', target: 'own', actions: 'takeUp' },
        { guard: 'hasRecord', target: 'exhibit', actions: 'showRecord' },
        { target: 'own', actions: 'deal' },
      ],
      start: [{ guard: 'isOver', actions: ['dealAgain', 'startGame'] }, { actions: 'startGame' }],
      retry: { actions: ['dealAgain', 'startGame'] },
      'game.*': { actions: 'requestSave' },
    },
  });

/** A region: is the page's address read for links? */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- inferred, it keeps the names of the states
export const addressRegion = (chart: Chart) =>
  chart.createStateConfig({
    initial: 'ignored',
    states: {
      ignored: { always: { guard: 'readsAddress', target: 'watched' } },
      watched: {
        invoke: { id: 'address', src: 'address' },
        always: { guard: not('readsAddress'), target: 'ignored' },
        on: {
          'link.found': { guard: 'isNewLink', actions: 'openLink' },
          'link.left': { actions: 'forgetAddress' },
        },
      },
    },
  });

/** A region: is a text or a link on its way to someone? */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- inferred, it keeps the names of the states
export const sharingRegion = (chart: Chart) =>
  chart.createStateConfig({
    initial: 'ready',
    on: { share: '.delivering' },
    states: {
      ready: {},
      delivering: {
        invoke: {
          id: 'deliver',
          src: 'deliver',
          input: ({ context, event }) => ({
            ...(event as { message: Message }).message,
            shareUrl: context.settings.shareUrl,
          }),
          onDone: [
            {
              guard: { type: 'wasCopied', params: ({ event }) => event.output },
              target: 'copied',
            },
            {
              target: 'ready',
              actions: { type: 'followUpDelivery', params: ({ event }) => event.output },
            },
          ],
        },
      },
      copied: {
        entry: 'tellCopied',
        on: { shareOptions: 'ready', 'game.*': { guard: 'gameWentOn', target: 'ready' } },
      },
    },
  });
