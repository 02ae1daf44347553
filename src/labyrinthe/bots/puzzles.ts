// Most boards hold no treasure that takes three turns, and searching for one would freeze a slow
// phone. So compose.ts has searched beforehand, and a seed only picks a page of its book.
import { readSeed, refuseOption } from '../../core/options.js';
import { createDice, seedState } from '../../core/random.js';
import { orThrow } from '../../core/result.js';
import { PAR } from '../rules/options.js';
import { newGame, type Options } from '../rules/set-up.js';
import type { Game, Par, Size } from '../rules/types.js';
import { BOOK } from './book.js';

/** The book has a letter for each board: `a` for treasure 0, or a blank if it makes no puzzle. */
export const FIRST_LETTER = 'a'.charCodeAt(0);
export const BLANK = '-';

export const boardSeed = (par: Par, board: number): string => `puzzle ${par}.${board}`;

const DAY = 24 * 60 * 60 * 1000;

/** Dates turn the pages one by one, so that the daily puzzle goes through the whole book. */
function pageFor(seed: string, pages: number): number {
  if (!/^2\d{3}-\d\d-\d\d$/.test(seed)) return createDice(seedState(seed)).below(pages);
  const [year, month, day] = seed.split('-').map(Number);
  return (Date.UTC(year, month - 1, day) / DAY) % pages;
}

/** The options of the game that is a seed's puzzle. */
export function puzzleOptions(seed: string, par: Par, size: Size): Options & { seed: string } {
  const letters = BOOK[par];
  const boards = [...letters].flatMap((letter, board) => (letter === BLANK ? [] : board));
  const board = boards[pageFor(seed, boards.length)];
  const treasure = letters.charCodeAt(board) - FIRST_LETTER;
  return { seed: boardSeed(par, board), size, players: 1, puzzle: { par, treasure } };
}

/**
 * A game for one player, with one treasure that takes exactly `par` turns to reach. Its `seed` and
 * `options` rebuild it through `newGame`. Each par has 366 puzzles, of which the seed picks one.
 *
 * @throws RangeError for a bad option, naming it and what it accepts.
 * @example
 * const puzzle = newPuzzle({ seed: 'owl', par: 2 });
 * console.log(solve(puzzle)?.length); // 2
 */
export function newPuzzle(given: { seed?: string; par: Par }): Game {
  const { seed } = orThrow(readSeed({ par: PAR }, given));
  const { par } = given;
  if (!PAR.allows(par)) orThrow(refuseOption('par', par, PAR.accepts));
  return newGame(puzzleOptions(seed, par, 7));
}
