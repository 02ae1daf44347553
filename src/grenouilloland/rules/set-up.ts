import { readOptions, readSeed } from '../../core/options.js';
import { seedState } from '../../core/random.js';
import { orThrow } from '../../core/result.js';
import { GAME_OPTIONS, SECONDS } from './options.js';
import { openPaths } from './paths.js';
import { startOf, stillPond } from './pond.js';
import type { Game, GameOptions } from './types.js';

/** What `newGame` accepts. Everything has a default. */
export type Options = Partial<GameOptions> & { seed?: string };

export const setUp = ({ size, rules }: GameOptions, seed: string): Game =>
  openPaths({
    options: { size, rules },
    seed,
    random: seedState(seed),
    pond: stillPond(size),
    frog: { at: startOf(size), life: 1, sick: false },
    secondsLeft: SECONDS,
    outcome: null,
  });

/**
 * The position at launch, with the first paths open.
 *
 * @throws RangeError for a bad option, naming it and what it accepts.
 * @example
 * const game = newGame({ seed: 'pike', size: 8, rules: 'fair' });
 */
export function newGame(given: Options = {}): Game {
  const { seed } = orThrow(readSeed(GAME_OPTIONS, given));
  return setUp(orThrow(readOptions<GameOptions>(GAME_OPTIONS, given)).options, seed);
}
