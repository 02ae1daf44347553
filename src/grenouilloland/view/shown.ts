// What the screen makes of a match.
import { neighbour, type Direction, type Square } from '../../core/grid.js';
import { actionAt } from '../../core/match.js';
import { emptyPond, startOf } from '../rules/pond.js';
import type { Match } from '../rules/rulebook.js';
import type { Game } from '../rules/types.js';

/** A timed pond's paths first open at launch. */
export const beforeLaunch = (game: Game): Game =>
  game.ageing ? game : { ...game, pond: emptyPond(game.options.size) };

/** The way of the last hop among the first `count` actions. */
export function facingAfter(match: Match, count: number): Direction {
  for (let index = count - 1; index >= 0; index--) {
    const action = actionAt(match, index);
    if (action.type === 'hop') return action.to;
  }
  return 'N';
}

/** The squares that the frog has stood on in the first `count` actions. */
export function routeOf(match: Match, count: number): Square[] {
  const route = [startOf(match.options.size)];
  for (let index = 0; index < count; index++) {
    const action = actionAt(match, index);
    if (action.type === 'hop') route.push(neighbour(route[route.length - 1], action.to));
  }
  return route;
}
