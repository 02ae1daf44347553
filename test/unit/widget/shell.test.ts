// The shell is walked through every combination of its regions. Its actors do not run here: their
// events are sent in every order instead, which includes orders that a real page seldom gives.
import { describe, expect, it } from 'vitest';
import { getAdjacencyMap } from 'xstate/graph';
import { playOn } from '../../../src/core/match.js';
import { writeRecord } from '../../../src/core/record.js';
import { definition as pond } from '../../../src/grenouilloland/definition.js';
import { definition as maze } from '../../../src/labyrinthe/definition.js';
import { defaultsOf } from '../../../src/widget/settings.js';
import { createShell } from '../../../src/widget/shell/machine.js';

const plain = (types) => types.split(/\s+/).map((type) => ({ type }));
const allNodes = (node) => [node, ...Object.values(node.states).flatMap(allNodes)];

function walk(definition, move) {
  const fresh = definition.newMatch(defaultsOf(definition.settings), 'pike 1');
  const { match } = playOn(definition.rulebook, fresh, move);
  const record = writeRecord(definition.rulebook, match);
  const after = { ...match.game, outcome: 'sunk', phase: 'over' };
  const ending = { action: move, before: fresh.game, after };
  const lastMove = { type: 'game.played', match, status: 'lost', ...ending };
  const seeded = { type: 'configure', settings: { seed: 'pike 1' } };
  const common = [
    seeded,
    { type: 'game.prepared', match: fresh, status: 'idle' },
    { type: 'game.resumed', match, status: 'running' },
    { type: 'ask', command: 'reset' },
  ];
  const ownGame = ({ context }) => [
    ...common,
    { type: 'configure', settings: { persist: context.settings.persist ? null : 'key' } },
    ...(context.record ? [] : [{ type: 'configure', settings: { record } }]),
    { type: 'storage.opened', preferences: {} },
    { type: 'game.paused', match, status: 'paused' },
    { type: 'replay.open', match },
    ...plain(`attach detach seen unseen menu close confirm pause autostart replay.play
      replay.close storage.saved storage.failed storage.conflict keepMine`),
  ];
  // One walk over all events would take too long, so the sheets and the interlude have their own.
  const sheets = () => [
    ...common,
    lastMove,
    { type: 'showText', text: '' },
    ...plain('attach seen unseen about options close confirm'),
  ];
  const machine = createShell(definition);
  const nodes = [ownGame, sheets].flatMap((events) =>
    Object.values(
      getAdjacencyMap(machine, {
        events,
        serializeState: ({ value, context }) =>
          JSON.stringify([value, context.status === 'running']),
        serializeEvent: ({ type, settings = {} }) => [type, ...Object.keys(settings)].join(' '),
      }),
    ),
  );
  return { machine, nodes };
}

describe.each([
  ['Grenouilloland', pond, { type: 'hop', to: 'N' }],
  ['Labyrinthe', maze, { type: 'push', side: 'N', line: 1 }],
])('the shell of %s', (_, definition, move) => {
  const { machine, nodes } = walk(definition, move);
  const states = nodes.map(({ state }) => state);
  const where = (test) => states.filter(test).map(({ value }) => JSON.stringify(value));
  const isClear = (state) =>
    state.matches({ overlay: 'none', replay: 'off' }) &&
    !state.matches({ storage: { on: 'conflict' } });

  it('reaches each of its states', () => {
    const unreached = allNodes(machine.root)
      .map(({ path }) => path.join('.'))
      .filter((path) => path && !states.some((state) => state.matches(path)));
    expect(unreached).toEqual(definition === pond ? [] : ['time.waiting']);
  });

  it('lets no time run behind an overlay, a replay or a question, or out of sight', () => {
    const isAway = (state) =>
      state.matches('audience.detached') || state.matches('audience.attached.away');
    expect(
      where((state) => state.matches('time.flowing') && (!isClear(state) || isAway(state))),
    ).toEqual([]);
  });

  it('holds no time back from a player who can see the board', () => {
    const isWatched = (state) =>
      isClear(state) && state.matches({ audience: { attached: 'watching' }, input: 'ready' });
    expect(where((state) => isWatched(state) && !state.matches('time.flowing'))).toEqual([]);
  });

  it('runs each actor only in the state that needs it', () => {
    const homes = {
      autosave: 'storage.on',
      visibility: 'audience.attached',
      watchOtherTabs: 'audience.attached',
      replayTimer: 'replay.open.playing',
    };
    for (const [id, home] of Object.entries(homes)) {
      expect(
        where((state) => !!state.children[id] !== state.matches(home)),
        id,
      ).toEqual([]);
    }
  });

  it('has a cursor only in a replay, and a game aside only behind a record', () => {
    expect(where((state) => !!state.context.replay !== state.matches('replay.open'))).toEqual([]);
    expect(where((state) => state.context.setAside && !state.matches('source.exhibit'))).toEqual(
      [],
    );
  });

  it('offers no new game during a replay', () => {
    const reset = { type: 'ask', command: 'reset' };
    expect(where((state) => state.can(reset) === state.matches('replay.open'))).toEqual([]);
  });

  it('leaves no question or replay open over a new game', () => {
    const after = nodes.map(({ transitions }) => transitions['game.prepared'].state);
    const stale = after.filter(
      (state) => !isClear(state) && !/menu|about|options|text/.test(state.value.overlay),
    );
    expect(stale.map(({ value }) => value)).toEqual([]);
  });
});
