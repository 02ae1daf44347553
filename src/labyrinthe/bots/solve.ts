// Iterative deepening: every sequence of one push, then of two, and so on. The first route found is
// therefore a shortest one.
import { sizeOf } from '../rules/board.js';
import type { Action, Game } from '../rules/types.js';
import { Search } from './search.js';
import { finish, type Thought } from './thought.js';

/** The most pushes that `solve` looks ahead on a board of this size: 5, but 4 from 11 × 11. */
export const searchDepth = (size: number): number => (size < 99 ? 5 : 4);

/** `solve` in slices. */
export function* findRoute(game: Game): Thought<Action[][] | null> {
  if (game.phase === 'over') return null;
  const depth = searchDepth(sizeOf(game));
  const search = new Search(game, depth);
  for (let pushes = 0; pushes <= depth; pushes++) {
    if (yield* search.count(pushes, 1)) return search.route(pushes);
  }
  return null;
}

/**
 * The fewest turns that take the player to act to their current target if nobody else moved, as a
 * list of actions each. After the push, the first list is only the walk that ends this turn.
 * A puzzle's par is ignored.
 *
 * @returns `null` if the game is over, or if `searchDepth(size)` more pushes are not enough.
 * @example
 * const route = solve(newGame({ seed: 'owl', players: 1 }));
 * console.log(route?.length, route?.[0]);
 */
export const solve = (game: Game): Action[][] | null => finish(findRoute(game));
