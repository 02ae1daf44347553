// What the names in the states of links stand for. The states themselves are in links.ts.
import { and, emit, enqueueActions, sendTo, stateIn } from 'xstate';
import type { GameDefinition } from '../definition.js';
import { refuse } from '../reasons.js';
import { dateOfLink, dayInHand } from './daily.js';
import { adopt, pick } from './deal.js';
import { openLink, openPackLink, readProgress, startOf, startsAfresh } from './linked-game.js';
import type { Delivery } from './share.js';
import type { setUpTime } from './time-setup.js';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- inferred, it keeps the names
export const setUpLinks = (shell: ReturnType<typeof setUpTime>, definition: GameDefinition) =>
  shell.extend({
    guards: {
      hasShareUrl: ({ context }) => context.settings.shareUrl !== null,
      readsAddress: and(['hasShareUrl', stateIn({ audience: 'attached' })]),
      isNewLink: ({ context, event }) =>
        event.type === 'link.found' && event.text !== context.address,
      isLinked: stateIn({ source: 'linked' }),
      wasCopied: (_, delivery: Delivery) => delivery.ok && delivery.way === 'clipboard',
    },

    actions: {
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
        if (event.link.ok && event.link.kind === 'levels') {
          const read = openPackLink(definition, event.link);
          if (!read.ok) return enqueue.raise({ type: 'fail', error: read.error });
          const { text } = event;
          enqueue.assign({ address: text, linkedPack: { text, pack: read.pack } });
          enqueue.raise({ type: 'dismiss' });
          return enqueue.raise({
            type: 'mode.open',
            levels: read.pack,
            starts: settings.autostart,
          });
        }
        const opened = event.link.ok ? openLink(definition, event.link) : event.link;
        if (!opened.ok) return enqueue.raise({ type: 'fail', error: opened.error });
        enqueue.assign({ address: event.text });
        const date = event.link.ok && dateOfLink(definition, context, event.link.content);
        if (date) {
          const isInHand = dayInHand(definition, context)?.date === date;
          if (!isInHand) enqueue.raise({ type: 'mode.open', date });
          enqueue.assign({ address: null });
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
      dropLinked: enqueueActions(({ context, event, enqueue }) => {
        const { settings, linked, changed, linkedPack } = context;
        const displaced = { ...linked?.displaced, ...pick(settings, changed) };
        enqueue.assign({ linked: null, settings: { ...settings, ...displaced } });
        // The address may hold the next link already.
        if (event.type === 'link.game' || linkedPack) return;
        enqueue.assign({ address: null });
        enqueue.raise({ type: 'link.left' });
      }),
      dropLinkedPack: enqueueActions(({ context: { linkedPack, address }, event, enqueue }) => {
        if (!linkedPack || event.type === 'mode.open') return;
        enqueue.assign({ linkedPack: null });
        if (address !== linkedPack.text) return;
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
    },
  });
