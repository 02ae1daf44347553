import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/grid.js';
import { BOOK } from '../../../src/labyrinthe/bots/book.js';
import { compose } from '../../../src/labyrinthe/bots/compose.js';
import {
  chooseTurn,
  legalActions,
  newGame,
  newPuzzle,
  solve,
} from '../../../src/labyrinthe/core.js';
import { after, rotate, SIZES } from '../support/maze.js';

const YEAR = range(366).map((day) =>
  new Date(Date.UTC(2028, 0, 1 + day)).toISOString().slice(0, 10),
);

const KINDS = SIZES.flatMap((size) => [1, 2, 3].map((par) => [size, par]));

/** Puzzles of par 3 take so long to find on the largest boards that their books are shorter. */
const pagesOf = (size, par) => (par === 3 && { 11: 92, 13: 31 }[size]) || 366;

describe.each(KINDS)('a puzzle of size %i and par %i', (size, par) => {
  const pages = pagesOf(size, par);
  const year = YEAR.slice(0, pages).map((seed) => newPuzzle({ seed, par, size }));

  it('is new on each day, until the whole book has been played', () => {
    expect(new Set(year.map(({ seed }) => seed)).size).toBe(pages);
    expect(BOOK[size][par].match(/[a-x]/g)).toHaveLength(pages);
  });

  it('takes exactly par turns, on every page of the book', () => {
    for (const puzzle of year) {
      const route = solve(puzzle);
      expect([puzzle.board.length, route.length]).toEqual([size, par]);
      expect(after(puzzle, ...route.flat()).winner).toBe(0);
    }
  });

  it('is won by following the hints', () => {
    for (let game of year.slice(0, 4)) {
      while (game.phase !== 'over') game = after(game, ...chooseTurn(game, 'hard'));
      expect(game).toMatchObject({ winner: 0, turnsPlayed: par });
    }
  });

  it('is rebuilt from its own seed and options', () => {
    const puzzle = newPuzzle({ seed: 'owl', par, size });
    expect(newGame({ ...puzzle.options, seed: puzzle.seed })).toEqual(puzzle);
    expect(newPuzzle({ seed: 'owl', par, size })).toEqual(puzzle);
  });
});

// The last kind is left out, since the composer takes seconds to find its first puzzle.
it.each(KINDS.slice(0, -1))('the book of size %i and par %i begins as composed', (size, par) => {
  const opening = compose(size, par, 1);
  expect(BOOK[size][par].slice(0, opening.length)).toBe(opening);
});

describe('newPuzzle', () => {
  it('gives a seed the puzzle that release 1 gave it', () => {
    const puzzles = [1, 2, 3].map((par) => newPuzzle({ seed: 'owl', par }));
    expect(puzzles.map(({ seed, options }) => [seed, options.puzzle.treasure])).toEqual([
      ['puzzle 1.152', 6],
      ['puzzle 2.126', 11],
      ['puzzle 3.394', 9],
    ]);
  });

  it('gives different seeds different puzzles', () => {
    const seeds = range(20).map((index) => newPuzzle({ seed: `${index}`, par: 2 }).seed);
    expect(new Set(seeds).size).toBeGreaterThan(17);
  });

  it.each([undefined, '', '2027-99-99', '2000-00-00', '0000-01-01'])(
    'takes the seed %j',
    (seed) => {
      expect(solve(newPuzzle({ seed, par: 1 }))).toHaveLength(1);
    },
  );

  it('makes par 1 need the right push', () => {
    for (const seed of YEAR.slice(0, 20)) {
      const puzzle = newPuzzle({ seed, par: 1 });
      const arrows = legalActions(puzzle).filter(({ type }) => type === 'push');
      const working = arrows.filter((arrow) =>
        range(4).some((quarters) => {
          const pushed = after(puzzle, ...Array(quarters).fill(rotate(1)), arrow);
          return solve(pushed).length === 1;
        }),
      );
      expect(working.length).toBeLessThanOrEqual(4);
    }
  });

  it.each([
    [{}, /par.*1, 2, 3/],
    [{ par: 4 }, /par.*1, 2, 3/],
    [{ par: '2' }, /par.*1, 2, 3/],
    [{ par: 1, size: 6 }, /size.*5, 7, 9, 11, 13/],
    [{ par: 1, seed: 7 }, /seed.*string/],
    [{ par: 1, players: 2 }, /players.*seed, par/],
    [undefined, /options.*seed, par/],
  ])('refuses %j, naming what it accepts', (options, message) => {
    expect(() => newPuzzle(options)).toThrow(RangeError);
    expect(() => newPuzzle(options)).toThrow(message);
  });
});
