import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { recordOf, replayRecord } from '../../../src/core/record.js';
import { rulebook } from '../../../src/labyrinthe/rules/rulebook.js';
import { END } from '../support/maze.js';
import { BOT_STATES, matchIn, STATES, tableIn } from '../support/maze-states.js';
import { PUSH, table } from '../support/table.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

// A limit on turns outlasts the game, so turn-time.test.ts interrupts the timed states.
describe.each(STATES.filter((state) => !state.endsWith('timed')))('from %s', (state) => {
  it('prepare goes to idle with the new game, and cancels any bot', () => {
    const match = table({ seed: 'bat', seats: ['hard'] }).match();
    const maze = tableIn(state);
    maze.send({ type: 'prepare', match });
    expect([maze.state(), maze.match(), vi.getTimerCount()]).toEqual(['idle', match, 0]);
  });

  it.each(['running.push.waiting', 'running.move.waiting', 'won', 'lost'])(
    'a game saved in %s loads there, and cancels any bot',
    (saved) => {
      const match = matchIn(saved);
      const maze = tableIn(state);
      maze.send({ type: 'load', match });
      expect([maze.state(), maze.match(), vi.getTimerCount()]).toEqual([saved, match, 0]);
    },
  );

  it.each(BOT_STATES)('a game saved in %s goes on as it would have', (saved) => {
    const original = tableIn(saved);
    const { match } = replayRecord(rulebook, recordOf(rulebook, original.match()));
    original.untilHuman();
    const maze = tableIn(state);
    maze.send({ type: 'load', match });
    maze.untilHuman();
    expect(maze.match()).toEqual(original.match());
  });
});

describe.each([
  ['pause', 'resume'],
  ['hide', 'show'],
])('%s, then %s', (stop, go) => {
  it.each(BOT_STATES)('in %s holds the bot, and nobody moves for it', (state) => {
    const maze = tableIn(state);
    const game = maze.game();
    maze.send(stop, stop);
    maze.play(PUSH, END);
    expect(vi.getTimerCount()).toBe(0);
    expect(maze.game()).toBe(game);
    maze.send(go);
    expect(maze.state()).toBe(state);
  });

  it.each(['running.push.waiting', 'running.move.waiting'])('comes back to %s', (state) => {
    const maze = tableIn(state);
    maze.send(stop, go);
    expect(maze.state()).toBe(state);
  });

  it('in every state of every turn never changes how the game goes', () => {
    const input = { seats: ['easy', 'medium', 'hard'], cards: 2 };
    const calm = table(input);
    calm.send('start');
    calm.untilHuman();

    const maze = table(input);
    maze.send('start');
    while (maze.game().phase !== 'over') {
      maze.send(stop, go);
      const [state, game] = [maze.state(), maze.game()];
      while (maze.state() === state && maze.game() === game) vi.advanceTimersToNextTimer();
    }
    expect(maze.played).toEqual(calm.played);
  });
});

describe('a hidden table', () => {
  it('stays hidden through a load and a resume, and keeps its speed', () => {
    const match = matchIn('running.push.thinking');
    const maze = table();
    maze.send({ type: 'configure', speed: 'slow', names: [] }, 'hide');
    maze.send({ type: 'load', match }, 'pause', 'resume');
    expect([vi.getTimerCount(), maze.match().speed]).toEqual([0, 'slow']);
  });

  it('stays paused when it is shown', () => {
    const maze = tableIn('running.paused');
    maze.send('hide', 'show');
    expect([maze.state(), vi.getTimerCount()]).toEqual(['running.paused', 0]);
  });
});

describe('undo', () => {
  it.each([...BOT_STATES, 'running.paused', 'won', 'lost'])(
    'from %s gives the turn back to the human and cancels any bot; redo goes on as before',
    (state) => {
      const calm = tableIn(state);
      calm.send('resume');
      calm.untilHuman();

      const maze = tableIn(state);
      const game = maze.game();
      maze.send('undo');
      expect(maze.state()).toMatch(/^running\.(push|move)\.waiting$/);
      expect([maze.game().turn, vi.getTimerCount()]).toEqual([0, 0]);
      maze.send('redo');
      expect(maze.game()).toEqual(game);
      maze.untilHuman();
      expect(maze.state()).toBe(calm.state());
      expect(maze.match()).toEqual({ ...calm.match(), assists: ['undo'] });
    },
  );

  it.each(['idle', 'running.push.waiting'])('and redo have nothing to do in %s', (state) => {
    const snapshot = tableIn(state).actor.getSnapshot();
    expect([snapshot.can({ type: 'undo' }), snapshot.can({ type: 'redo' })]).toEqual([
      false,
      false,
    ]);
  });
});
