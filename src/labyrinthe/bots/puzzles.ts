// Most boards hold no treasure that takes three turns, and searching for one would freeze a slow
// phone. So compose.ts has searched beforehand, and a seed only picks a page of its book.
import { readOptions, readSeed, refuseOption } from '../../core/options.js';
import { createDice, seedState } from '../../core/random.js';
import { orThrow } from '../../core/result.js';
import { PAR, SIZE } from '../rules/options.js';
import { newGame, type Options } from '../rules/set-up.js';
import type { Game, Par, Size } from '../rules/types.js';
import { BOOK } from './book.js';

/** A page is a letter, `a` for treasure 0, after the number of boards that made no puzzle. */
const PAGE = /(\d*)([a-x])/g;
export const FIRST_LETTER = 'a'.charCodeAt(0);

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
  const pages = [...BOOK[size][par].matchAll(PAGE)];
  const page = pageFor(seed, pages.length);
  const board = pages.slice(0, page + 1).reduce((sum, [, skipped]) => sum + Number(skipped), page);
  const treasure = pages[page][2].charCodeAt(0) - FIRST_LETTER;
  return { seed: boardSeed(par, board), size, players: 1, puzzle: { par, treasure } };
}

/**
 * A game for one player, with one treasure that takes exactly `par` turns to reach. Its `seed` and
 * `options` rebuild it through `newGame`. The seed picks one from a book of up to 366.
 *
 * @throws RangeError for a bad option, naming it and what it accepts.
 * @example
 * const puzzle = newPuzzle({ seed: 'owl', par: 2 });
 * console.log(solve(puzzle)?.length); // 2
 */
export function newPuzzle(given: { seed?: string; par: Par; size?: Size }): Game {
  const { seed } = orThrow(readSeed({ par: PAR, size: SIZE }, given));
  const { par } = given;
  if (!PAR.allows(par)) orThrow(refuseOption('par', par, PAR.accepts));
  const { size } = orThrow(readOptions({ size: SIZE }, given)).options;
  return newGame(puzzleOptions(seed, par, size));
}
