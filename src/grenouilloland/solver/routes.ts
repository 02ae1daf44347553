// The questions that are put to the search.
import type { Thought } from '../../core/thought.js';
import type { StillState } from '../rules/still.js';
import { searchRoutes, type Route } from './search.js';

/** A route with the most life, of any length. */
export function* findRichest(state: StillState): Thought<Route | null> {
  let best: Route | null = null;
  yield* searchRoutes(state, {
    life: 1,
    onRoute(route) {
      best = route;
      return route.life + 1;
    },
  });
  return best;
}

/** A route with fewer hops than this one, that arrives with at least `life`. */
export function* findShorter(
  state: StillState,
  { hops }: Route,
  life: number,
): Thought<Route | null> {
  // All routes between two squares of a grid have the same parity.
  const maxHops = hops.length - 2;
  if (maxHops < 1) return null;
  let found: Route | null = null;
  yield* searchRoutes(state, {
    life,
    maxHops,
    onRoute(route) {
      found = route;
      return Infinity;
    },
  });
  return found;
}

/** The shortest of the routes with the most life. */
export function* findBest(state: StillState): Thought<Route | null> {
  let best = yield* findRichest(state);
  while (best) {
    const shorter: Route | null = yield* findShorter(state, best, best.life);
    if (!shorter) break;
    best = shorter;
  }
  return best;
}

/** How many routes arrive with at least `life`, counting no further than `limit`. */
export function* countRoutes(state: StillState, life: number, limit: number): Thought<number> {
  let count = 0;
  yield* searchRoutes(state, { life, onRoute: () => (++count < limit ? life : Infinity) });
  return count;
}
