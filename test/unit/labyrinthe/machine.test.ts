import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { listActions, MAX_ACTIONS } from '../../../src/core/match.js';
import { recordOf, replayRecord } from '../../../src/core/record.js';
import { machine, parseRecord, solve } from '../../../src/labyrinthe/core.js';
import { rulebook } from '../../../src/labyrinthe/rules/rulebook.js';
import { restingStates, seeds } from '../support/common.js';
import { END, push, rotate } from '../support/maze.js';
import { PUSH, table } from '../support/table.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const untilBot = (state) => (maze) => {
  maze.send('start');
  while (maze.state() !== state) {
    maze.pass();
    maze.untilState(state, 'running.push.waiting');
  }
};

/** The human, who has one card, plays this way until the game ends. */
const untilEnd = (playTurn) => (maze) => {
  maze.send('start');
  while (maze.game().phase !== 'over') {
    playTurn(maze);
    maze.untilHuman();
  }
};
const playWell = (maze) => maze.play(...solve(maze.game())[0]);

const WAYS_IN = {
  idle: () => {},
  'running.push.waiting': (maze) => maze.send('start'),
  'running.push.thinking': untilBot('running.push.thinking'),
  'running.push.acting': untilBot('running.push.acting'),
  'running.move.waiting': (maze) => (maze.send('start'), maze.play(PUSH)),
  'running.move.thinking': untilBot('running.move.thinking'),
  'running.move.acting': untilBot('running.move.acting'),
  'running.paused': (maze) => (untilBot('running.push.acting')(maze), maze.send('pause')),
  won: untilEnd(playWell),
  lost: untilEnd((maze) => maze.pass()),
};
const STATES = Object.keys(WAYS_IN);
const BOT_STATES = STATES.filter((state) => /thinking|acting/.test(state));

const SHORT_GAMES = {
  won: { seats: ['human'], cards: 1 },
  lost: { seats: ['human', 'hard'], cards: 1 },
};

function tableIn(state) {
  const maze = table(SHORT_GAMES[state]);
  WAYS_IN[state](maze);
  expect(maze.state()).toBe(state);
  return maze;
}

/** The match of a table in some state, whose bots play no further. */
function matchIn(state) {
  const maze = tableIn(state);
  maze.actor.stop();
  return maze.match();
}

describe("Labyrinthe's statechart", () => {
  it('has no state but those that these tests reach', () => {
    expect(restingStates(machine.root)).toEqual(STATES);
  });

  it.each([
    ['idle', PUSH, 'not-started'],
    ['running.push.waiting', END, 'push-first'],
    ['running.push.waiting', push('N', 2), 'fixed-line'],
    ['running.push.waiting', null, 'bad-action'],
    ['running.move.waiting', PUSH, 'already-pushed'],
    ...BOT_STATES.map((state) => [state, state.includes('push') ? PUSH : END, 'bot-turn']),
    ['running.paused', PUSH, 'paused'],
    ['won', PUSH, 'game-over'],
    ['lost', PUSH, 'game-over'],
  ])('in %s refuses %j as %s, and changes nothing', (state, action, code) => {
    const maze = tableIn(state);
    const before = maze.match();
    maze.refused.length = 0;
    maze.play(action);
    expect(maze.refused).toEqual([code]);
    expect(maze.match()).toBe(before);
    expect(maze.state()).toBe(state);
  });

  it('ends the turn of a player who can go nowhere, by an ordinary end', () => {
    const turns = seeds(20).map((seed) => {
      const maze = table({ seed, seats: ['human', 'human'] });
      maze.send('start');
      maze.play(PUSH);
      const { board, turn } = maze.game();
      const isShut = !board[0][1].open.includes('W') && !board[1][0].open.includes('N');
      expect(maze.played).toEqual(isShut ? [PUSH, END] : [PUSH]);
      return turn;
    });
    expect(new Set(turns)).toEqual(new Set([0, 1]));
  });

  it('lets a solo game go on past one turn', () => {
    const maze = table({ seats: ['human'] });
    maze.send('start');
    for (let turn = 0; turn < 3; turn++) maze.pass();
    expect([maze.state(), maze.game().turnsPlayed]).toEqual(['running.push.waiting', 3]);
  });

  it('is lost when a puzzle misses its par', () => {
    const maze = table({ seats: ['human'], puzzle: { par: 1, treasure: 0 } });
    maze.send('start');
    maze.pass();
    expect([maze.state(), maze.game().winner]).toEqual(['lost', null]);
  });

  it('plays itself to a win when only bots sit, and emits all that it records', () => {
    const maze = table({ seats: ['easy', 'medium', 'hard'], cards: 2 });
    maze.send('start');
    maze.untilHuman();
    expect([maze.state(), maze.refused, vi.getTimerCount()]).toEqual(['won', [], 0]);
    expect(maze.played).toEqual(listActions(maze.match()));
  });

  it.each([
    ['slow', 1500],
    ['normal', 750],
    ['fast', 200],
  ])('at %s speed a bot waits %i ms before it pushes', (speed, pause) => {
    const maze = table({ seats: ['easy'] });
    maze.send({ type: 'configure', speed, names: [] }, 'start');
    maze.untilState('running.push.acting');
    vi.advanceTimersByTime(pause - 1);
    expect(maze.game().lastPush).toBeNull();
    vi.advanceTimersByTime(1);
    expect(maze.game().lastPush).not.toBeNull();
  });

  it('takes new names in mid-game, but none that a save could not hold', () => {
    const maze = tableIn('running.move.waiting');
    const rename = (names) => maze.send({ type: 'configure', speed: 'fast', names });
    rename(['Zoé']);
    rename(['x'.repeat(41)]);
    rename(['a', 'b', 'c', 'd', 'e']);
    expect(maze.refused).toEqual(['name-too-long', 'bad-option']);
    expect([maze.state(), maze.match().options.names]).toEqual(['running.move.waiting', ['Zoé']]);
  });

  it('stops at the limit of a save, which still loads', () => {
    const maze = table();
    const actions = Array(MAX_ACTIONS - 2).fill(rotate(1));
    const { match } = replayRecord(rulebook, { ...recordOf(rulebook, maze.match()), actions });
    maze.send({ type: 'load', match });
    maze.play(PUSH, END);
    vi.runAllTimers();
    maze.send('undo');
    maze.play(END);
    maze.send('undo', 'undo');
    maze.play(rotate(1), rotate(1), rotate(1));
    expect(maze.refused).toEqual(['too-many-actions']);
    expect(parseRecord(JSON.stringify(recordOf(rulebook, maze.match()))).ok).toBe(true);
  });
});

describe.each(STATES)('from %s', (state) => {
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
      expect([maze.state(), maze.match()]).toEqual([calm.state(), calm.match()]);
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
