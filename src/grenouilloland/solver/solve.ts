import { orThrow } from '../../core/result.js';
import { finish, type Thought } from '../../core/thought.js';
import { parseSetup } from '../rules/notation.js';
import { starsFor, startOfPosition, type Stars } from '../rules/still.js';
import type { Game, Hop } from '../rules/types.js';
import { findBest, findRichest } from './routes.js';

/** `solve`, in slices. */
export function* findSolution({ pond, frog, ageing, outcome }: Game): Thought<Hop[] | null> {
  if (!ageing || outcome) return null;
  const route = yield* findBest({ pond, frog, ageing });
  return route && route.hops.map((to) => ({ type: 'hop', to }));
}

/**
 * A still pond's route from the frog to the goal with the most life, and of those the shortest.
 * It is `null` if the goal is out of reach, the game is over, or the pond is a timed one.
 *
 * @example
 * const hint = solve(newGame({ rules: 'still', seed: 'pike' }))?.[0];
 */
export const solve = (game: Game): Hop[] | null => finish(findSolution(game));

/** The most life with which a still pond can be won from its start, wherever the frog is now. */
export function* findPar({ options: { setup } }: Pick<Game, 'options'>): Thought<number | null> {
  if (!setup) return null;
  const route = yield* findRichest(startOfPosition(orThrow(parseSetup(setup)).position));
  return route && route.life;
}

export const parOf = (game: Pick<Game, 'options'>): number | null => finish(findPar(game));

/** The stars of a still pond that has been won, else `null`. */
export function starsOf(game: Game, knownPar?: number | null): Stars | null {
  const par = game.outcome === 'won' ? (knownPar ?? parOf(game)) : null;
  return par === null ? null : starsFor(game.frog.life, par);
}
