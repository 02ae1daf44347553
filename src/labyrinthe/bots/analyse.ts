// What the author of a position wants to know of it.
import type { Thought } from '../../core/thought.js';
import type { Game } from '../rules/types.js';
import { Search } from './search.js';
import { searchDepth } from './solve.js';

/** About the next goal of the player to act, if nobody else moved. */
export interface Analysis {
  /** The fewest turns, or `null` if `depth` are not enough. */
  par: number | null;
  /** The sequences of so many pushes that open a way. One that equals the limit means or more. */
  solutions: number;
  /** The most turns that the search would try. */
  depth: number;
}

/** Two pushes differ by their arrow, or by how the spare lies. Walks are not counted. */
export function* analyse(game: Game, limit: number): Thought<Analysis> {
  const depth = searchDepth(game);
  const search = new Search(game, depth);
  for (let par = 1; par <= depth; par++) {
    const solutions = yield* search.count(par, limit);
    if (solutions) return { par, solutions, depth };
  }
  return { par: null, solutions: 0, depth };
}
