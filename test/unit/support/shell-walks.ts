// The shell is walked through the combinations of its regions. Its actors do not run here: their
// events are sent in every order instead, which includes orders that a real page seldom gives.
// One walk over all events would never end, so each takes those that bear on one another.
import { createMachine, initialTransition, transition } from 'xstate';
import { getAdjacencyMap } from 'xstate/graph';
import { playOn } from '../../../src/core/match.js';
import { writeRecord } from '../../../src/core/record.js';
import { defaultsOf } from '../../../src/widget/settings.js';
import { createShell } from '../../../src/widget/shell/machine.js';

const plain = (types) => types.split(/\s+/).map((type) => ({ type }));
const configure = (settings) => ({ type: 'configure', settings });
const done = (id, output) => ({ type: `xstate.done.actor.${id}`, output });
const failed = (id) => ({ type: `xstate.error.actor.${id}`, error: new Error(id) });
const timeout = (delay, state) => ({ type: `xstate.after.${delay}.shell.${state}` });

function walksOf(definition, move, kit) {
  const fresh = definition.newMatch(defaultsOf(definition.settings), 'pike 1');
  const { match } = playOn(definition.rulebook, fresh, move);
  const record = writeRecord(definition.rulebook, match);
  const seeded = configure({ seed: 'pike 1' });
  const prepared = { type: 'game.prepared', match: fresh, status: 'idle' };
  const resumed = { type: 'game.resumed', match, status: 'running' };
  const paused = { type: 'game.paused', match, status: 'paused' };
  const played = (after) => ({
    ...resumed,
    type: 'game.played',
    action: move,
    before: fresh.game,
    after,
  });
  const over = { ...match.game, outcome: 'won', phase: 'over' };
  const reset = { type: 'ask', command: 'reset' };
  const online = { connection: createMachine({}), results: createMachine({}) };
  const inView = [seeded, ...plain('attach seen')];

  return {
    'the player’s own game': {
      first: [],
      events: (state) => [
        ...[seeded, prepared, resumed, paused, reset, { type: 'replay.open', match }],
        configure({ persist: state.context.settings.persist ? null : 'key' }),
        ...(state.context.record ? [] : [configure({ record })]),
        { type: 'storage.opened', preferences: {} },
        // These two differ from the menu only in what they show.
        ...(state.matches({ storage: 'off', replay: 'off' }) ? plain('about showText') : []),
        ...plain(`attach detach seen unseen menu close confirm pause autostart replay.play
          replay.close storage.saved storage.failed storage.conflict keepMine`),
      ],
    },
    modes: {
      first: inView,
      events: () => [
        ...[prepared, resumed, played(match.game), reset],
        ...['tutorial', 'campaign', null].map((levels) => ({ type: 'mode.open', levels })),
        done('loadKit', { ...kit, isAstray: () => true }),
        failed('loadKit'),
        { type: 'game.ended', match, status: 'won' },
        { type: 'progress.import', news: {} },
        timeout('secondChance', 'source.mode.tutorial.astray'),
        ...plain('mode.leave kit.load overview close confirm'),
      ],
    },
    links: {
      first: [...inView, configure({ shareUrl: '' })],
      events: () => [
        ...[prepared, resumed, played(over), reset],
        { type: 'link.game', kind: 'turn', sent: match },
        { type: 'share', message: { text: '' } },
        done('deliver', { ok: true, way: 'clipboard' }),
        timeout('interlude', 'input.interlude'),
        ...plain('shareOptions options close confirm goBack'),
      ],
    },
    rooms: {
      first: [...inView, configure({ server: 'https://example.org/' })],
      events: () => [
        ...[prepared, resumed, reset, done('loadOnline', online), failed('loadOnline')],
        { type: 'room.join', room: 'reeds' },
        ...plain('online.load goBack menu close confirm'),
      ],
    },
  };
}

/** Each walk's states, with where every event leads from them. */
export function walkShell(definition, move, kit) {
  const machine = createShell(definition);
  const walks = Object.values(walksOf(definition, move, kit));
  const nodes = walks.flatMap(({ first, events }) => {
    const start = first.reduce(
      (state, event) => transition(machine, state, event)[0],
      initialTransition(machine)[0],
    );
    const map = getAdjacencyMap(machine, {
      fromState: start,
      events,
      serializeState: ({ value, context }) =>
        JSON.stringify([value, context.status === 'running', first.length && !!context.setAside]),
      serializeEvent: ({ type, levels = '', settings = {} }) =>
        [type, levels, ...Object.keys(settings)].join(' ').trim(),
    });
    return Object.values(map);
  });
  return { machine, nodes };
}
