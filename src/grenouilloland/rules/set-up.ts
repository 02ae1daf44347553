import { readSeed } from '../../core/options.js';
import { seedState } from '../../core/random.js';
import { orThrow } from '../../core/result.js';
import { finish } from '../../core/thought.js';
import { generatePond } from '../solver/generate.js';
import { readGameOptions } from './game-options.js';
import { makeSetup, parseSetup } from './notation.js';
import { GAME_OPTIONS, SECONDS } from './options.js';
import { openPaths } from './paths.js';
import { emptyPond, newFrog } from './pond.js';
import { startOfPosition } from './still.js';
import type { Game, GameOptions } from './types.js';

/** What `newGame` accepts. Everything has a default. */
export type Options = Partial<GameOptions> & { seed?: string };

const OPTION_NAMES = [...Object.keys(GAME_OPTIONS), 'setup'];

/** Gives a still pond that has no setup the one that its seed draws. */
export const withSetup = <Given extends GameOptions>(options: Given, seed: string): Given =>
  options.rules === 'still' && !options.setup
    ? { ...options, setup: makeSetup(finish(generatePond(seed, options.size))) }
    : options;

/** The first position. It never searches, so a still pond must have its setup by now. */
export function setUp({ size, rules, setup }: GameOptions, seed: string): Game {
  const common = { seed, random: seedState(seed), secondsLeft: SECONDS, outcome: null };
  if (rules === 'still') {
    const start = startOfPosition(orThrow(parseSetup(setup)).position);
    return { options: { size, rules, setup }, ...common, ...start };
  }
  return openPaths({
    options: { size, rules },
    ...common,
    pond: emptyPond(size),
    frog: newFrog(size),
  });
}

/**
 * The position at launch: a timed pond with its first paths open, or a still pond.
 *
 * @throws RangeError for a bad option or setup, naming it and what it accepts.
 * @example
 * const game = newGame({ seed: 'pike', size: 8, rules: 'fair' });
 * const puzzle = newGame({ setup: 'pond1-s2-fdi-pwt1-ipx2-end' });
 */
export function newGame(given: Options = {}): Game {
  const { seed } = orThrow(readSeed(OPTION_NAMES, given));
  return setUp(withSetup(orThrow(readGameOptions(given)).options, seed), seed);
}
