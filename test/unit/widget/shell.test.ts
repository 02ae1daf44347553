import { describe, expect, it } from 'vitest';
import { definition as pond } from '../../../src/grenouilloland/definition.js';
import { createPondModes } from '../../../src/grenouilloland/modes/index.js';
import { definition as maze } from '../../../src/labyrinthe/definition.js';
import { createMazeModes } from '../../../src/labyrinthe/modes/index.js';
import { walkShell } from '../support/shell-walks.js';

const allNodes = (node) => [node, ...Object.values(node.states).flatMap(allNodes)];

describe.each([
  ['Grenouilloland', pond, { type: 'hop', to: 'N' }, createPondModes],
  ['Labyrinthe', maze, { type: 'push', side: 'N', line: 1 }, createMazeModes],
])('the shell of %s', (_, definition, move, createModes) => {
  // The first daily to be dealt serves for all, since dealing one is a search.
  const { kit } = createModes();
  let daily;
  const dealDay = (context) => (daily ??= kit.dealDay(context));
  const { machine, nodes } = walkShell(definition, move, { ...kit, dealDay });
  const states = nodes.map(({ state }) => state);
  const where = (test) => states.filter(test).map(({ value }) => JSON.stringify(value));
  const isWaiting = (state) =>
    state.matches('source.mode.waiting') || state.matches('input.interlude');
  const isClear = (state) =>
    state.matches({ overlay: 'none', replay: 'off' }) &&
    !state.matches({ storage: { on: 'conflict' } });

  it('reaches each of its states', () => {
    const unreached = allNodes(machine.root)
      .map(({ path }) => path.join('.'))
      .filter((path) => path && !states.some((state) => state.matches(path)));
    // The chart never rests in `opening`, and only a race waits to be seen.
    const expected = ['source.mode.opening', ...(definition === pond ? [] : ['time.waiting'])];
    expect(unreached).toEqual(expected);
  });

  it('lets no time run behind an overlay, a replay or a question, or out of sight', () => {
    const isAway = (state) =>
      state.matches('audience.detached') || state.matches('audience.attached.away');
    expect(
      where(
        (state) =>
          state.matches('time.flowing') && (!isClear(state) || isWaiting(state) || isAway(state)),
      ),
    ).toEqual([]);
  });

  it('holds no time back from a player who can see the board', () => {
    const isWatched = (state) =>
      isClear(state) && !isWaiting(state) && state.matches('audience.attached.watching');
    const isLesson = (state) => state.matches({ time: 'teaching', source: { mode: 'tutorial' } });
    expect(
      where((state) => isWatched(state) && !state.matches('time.flowing') && !isLesson(state)),
    ).toEqual([]);
  });

  it('runs each actor only in the state that needs it', () => {
    const homes = {
      autosave: 'storage.on',
      progressStore: 'storage.on',
      loadKit: 'kit.loading',
      connection: 'source.room',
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

  it('has a cursor only in a replay, and a game aside only behind another', () => {
    expect(where((state) => !!state.context.replay !== state.matches('replay.open'))).toEqual([]);
    expect(where((state) => state.context.setAside && state.matches('source.own'))).toEqual([]);
  });

  it('has a level or a day in hand only in a mode', () => {
    const isLent = ({ context }) => !!(context.settings.levels || context.day);
    expect(where((state) => isLent(state) && !state.matches('source.mode'))).toEqual([]);
  });

  it('keeps the game aside from mode to mode, and takes it up on leaving', () => {
    const lent = nodes.filter(
      ({ state }) => state.matches('source.mode') && state.context.setAside,
    );
    expect(lent.length).toBeGreaterThan(0);
    for (const { state, transitions } of lent) {
      for (const { state: next } of Object.values(transitions) as (typeof lent)[number][]) {
        if (next.matches('source.mode')) expect(next.context.setAside).toBe(state.context.setAside);
      }
      expect(transitions['mode.leave'].state.value.source).toBe('own');
    }
  });

  it('offers no new game during a replay or in a room', () => {
    const reset = { type: 'ask', command: 'reset' };
    const isBarred = (state) => state.matches('replay.open') || state.matches('source.room');
    expect(where((state) => state.can(reset) === isBarred(state))).toEqual([]);
  });

  it('leaves no question or replay open over a new game', () => {
    const after = nodes.map(({ transitions }) => transitions['game.prepared'].state);
    const stale = after.filter(
      (state) =>
        !isClear(state) &&
        !/menu|about|text|options|share|overview/.test(JSON.stringify(state.value.overlay)),
    );
    expect(stale.map(({ value }) => value)).toEqual([]);
  });
});
