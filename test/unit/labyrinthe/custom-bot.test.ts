import { writeFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { fromRoot } from '../../../scripts/build/entries.js';
import { recordOf } from '../../../src/core/record.js';
import {
  chooseTurn,
  duel,
  guessGame,
  legalActions,
  newGame,
  parseRecord,
  viewFor,
} from '../../../src/labyrinthe/core.js';
import { rulebook } from '../../../src/labyrinthe/rules/rulebook.js';
import { samples } from '../docs/pages.js';
import { END } from '../support/maze.js';
import { PUSH, table } from '../support/table.js';

const TURN = { type: 'rotate', by: 1 };
const hard = (view) => chooseTurn(guessGame(view), 'hard');

/** A table at which the custom seat has just been given the turn. */
function tableWith(bot, options = {}) {
  const maze = table({ seats: ['custom', 'human'], ...options });
  const faults = [];
  maze.actor.on('faulted', ({ error }) => faults.push(error.code));
  maze.send({ type: 'useBot', bot }, 'start');
  return { ...maze, faults };
}

describe('a custom seat', () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  it('is asked once for a whole turn, and sees only its own view', async () => {
    const bot = vi.fn(async (view, _turn) => {
      view.board.length = 0;
      return [TURN, TURN, TURN, TURN, TURN, PUSH, END];
    });
    const maze = tableWith(bot, { targets: 'secret' });
    const start = structuredClone(maze.game());
    await vi.runAllTimersAsync();
    expect([maze.played, maze.faults, maze.game().turn]).toEqual([[TURN, PUSH, END], [], 1]);
    expect(bot.mock.calls).toEqual([
      [
        { ...viewFor(start, 0), board: [] },
        { seat: 0, signal: expect.any(AbortSignal) },
      ],
    ]);
  });

  it('is asked again if it answers with only its push, and its steps become a walk', async () => {
    const maze = tableWith((view) => {
      if (view.phase === 'push') return [PUSH];
      return [legalActions(guessGame(view))[0], END];
    });
    await vi.runAllTimersAsync();
    const { at, home } = maze.game().players[0];
    expect([maze.played, maze.faults]).toEqual([[PUSH, { type: 'walk', to: at }], []]);
    expect(at).not.toEqual(home);
  });

  it.each([
    ['bot-missing', null],
    ['bot-threw', () => JSON.parse('{')],
    ['bot-threw', () => Promise.reject(undefined)],
    ['bot-too-slow', () => new Promise(() => {})],
    ['bot-no-answer', () => undefined],
    ['bot-no-answer', () => Array(1001).fill(TURN)],
    ['bot-illegal', () => [TURN, PUSH, { type: 'walk', to: [9, 9] }]],
    ['bot-illegal', () => [null]],
    ['bot-illegal', () => [{ type: 'resign', seat: 1 }]],
    ['bot-unfinished', () => []],
    ['bot-overran', () => [PUSH, END, PUSH]],
  ])('gives one %s, and the easy bot plays that turn', async (code, bot) => {
    const maze = tableWith(bot);
    const expected = chooseTurn(maze.game(), 'easy');
    await vi.runAllTimersAsync();
    expect([maze.faults, maze.played, maze.game().turn]).toEqual([[code], expected, 1]);

    maze.send({ type: 'useBot', bot: hard });
    maze.pass();
    await vi.runAllTimersAsync();
    expect([maze.faults, maze.game().turnsPlayed]).toEqual([[code], 3]);
  });

  it('is told to stop by a pause, and its late answer is ignored', async () => {
    let asked;
    const maze = tableWith(
      (_, { signal }) => new Promise((answer) => (asked = { signal, answer })),
    );
    await vi.advanceTimersByTimeAsync(1000);
    expect(asked.signal.aborted).toBe(false);
    maze.send('pause');
    asked.answer([PUSH, END]);
    await vi.runAllTimersAsync();
    expect([asked.signal.aborted, maze.played, maze.faults]).toEqual([true, [], []]);
  });

  it('plays a whole game without a fault, which is saved as format 2', async () => {
    const maze = tableWith(hard, { seats: ['custom', 'easy', 'custom'], cards: 3 });
    await vi.runAllTimersAsync();
    const record = recordOf(rulebook, maze.match());
    expect([maze.state(), maze.faults, record.format]).toEqual(['won', [], 2]);
    expect(parseRecord(JSON.stringify(record)).game).toEqual(maze.game());
  });

  it('plays no move for the next seat when its push walls it in', async () => {
    const seed = Array.from({ length: 200 }, (_, index) => `s${index}`).find((one) => {
      const human = table({ seats: ['human', 'human'], seed: one });
      human.send('start');
      human.play({ type: 'push', side: 'N', line: 1 });
      return human.game().turn === 1;
    });
    const maze = tableWith(() => [{ type: 'push', side: 'N', line: 1 }, END], { seed });
    await vi.runAllTimersAsync();
    expect(seed).toBeDefined();
    expect([maze.played.length, maze.state(), maze.refused]).toEqual([
      2,
      'running.push.waiting',
      [],
    ]);
  });
});

describe('guessGame', () => {
  it('agrees with the view, and deals no treasure twice', () => {
    const view = viewFor(newGame({ seed: 'owl', targets: 'secret' }), 2);
    const game = guessGame(view);
    expect(viewFor(game, 2)).toEqual(view);
    expect(new Set(game.players.flatMap(({ cards }) => cards)).size).toBe(24);
  });
});

describe('duel', () => {
  it('plays the manual’s bot, which beats easy and loses to hard', async () => {
    const { code } = samples('ts').find((sample) => sample.code.includes('const greedy'));
    const file = join(tmpdir(), `greedy-${process.pid}.ts`);
    writeFileSync(
      file,
      code.replaceAll('pond-and-maze/core/labyrinthe', fromRoot('src/labyrinthe/core.ts')),
    );
    const { greedy } = await import(file).finally(() => rmSync(file));
    expect((await duel(greedy, { games: 6, against: 'easy' })).won).toBeGreaterThan(4);
    expect((await duel(greedy, { games: 6 })).lost).toBeGreaterThan(3);
  });

  it('plays each deal from both seats', async () => {
    const seats = new Set();
    const bot = (view, { seat }) => seats.add(seat) && hard(view);
    const { won, lost } = await duel(bot, { games: 2, cards: 1, size: 5 });
    expect([won + lost, [...seats]]).toEqual([2, [0, 1]]);
  });

  it('names a bad option, and the place of a fault', async () => {
    await expect(duel(hard, { game: 3 })).rejects.toThrow('Unknown option "game"');
    await expect(duel(() => [END])).rejects.toThrow(
      /^Seed "duel 0", seat 0, turn 1: .*pushed in first/,
    );
  });
});
