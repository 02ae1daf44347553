// Iterative deepening: every sequence of one push, then of two, and so on. The first route found is
// therefore a shortest one.
import { finish, type Thought } from '../../core/thought.js';
import { sizeOf } from '../rules/board.js';
import { BOX_SIZE } from '../rules/options.js';
import type { Action, Game } from '../rules/types.js';
import { Search } from './search.js';

/** The most pushes that `solve` looks ahead: 5, but 4 where every line of a large board slides. */
export const searchDepth = (game: Game): number =>
  game.options.pushable === 'all' && sizeOf(game) > BOX_SIZE ? 4 : 5;

/** `solve` in slices. */
export function* findRoute(game: Game, depth = searchDepth(game)): Thought<Action[][] | null> {
  if (game.phase === 'over') return null;
  const search = new Search(game, depth);
  for (let pushes = 0; pushes <= depth; pushes++) {
    if (yield* search.count(pushes, 1)) return search.route(pushes);
  }
  return null;
}

/** Slices enough for four turns on a dealt 13 × 13 board, and few enough not to hold up a page. */
const PATIENCE = 600;

/** As `findRoute`, but it gives up on a long search. */
export function* findRouteSoon(game: Game): Thought<Action[][] | null> {
  const search = findRoute(game);
  for (let slices = 0; slices < PATIENCE; slices++) {
    const slice = search.next();
    if (slice.done) return slice.value;
    yield;
  }
  return null;
}

/**
 * The fewest turns that take the player to act to their current target if nobody else moved, as a
 * list of actions each. After the push, the first list is only the walk that ends this turn.
 * A puzzle's par is ignored.
 *
 * @returns `null` if the game is over, or if five more pushes are not enough: four, from 9 × 9 with
 * `pushable: 'all'`.
 * @example
 * const route = solve(newGame({ seed: 'owl', players: 1 }));
 * console.log(route?.length, route?.[0]);
 */
export const solve = (game: Game): Action[][] | null => finish(findRoute(game));
