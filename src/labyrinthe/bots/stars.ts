import { finish } from '../../core/thought.js';
import { setUp } from '../rules/set-up.js';
import type { Game } from '../rules/types.js';
import { findRouteSoon } from './solve.js';

/**
 * The stars of a puzzle that has been won, else `null`. Meeting a par earns three. Without one,
 * three go to the fewest turns, two to at most twice as many, and one to arriving.
 */
export function starsOf({ options, seed, winner, turnsPlayed }: Game): 1 | 2 | 3 | null {
  if (!options.puzzle || winner === null) return null;
  if (options.puzzle.par !== null) return 3;
  // A player who has done what the search cannot gets full marks.
  const fewest = finish(findRouteSoon(setUp(options, seed)))?.length ?? turnsPlayed;
  if (turnsPlayed === fewest) return 3;
  return turnsPlayed <= 2 * fewest ? 2 : 1;
}
