// What the author of a pond wants to know of it.
import type { Thought } from '../../core/thought.js';
import { startOfPosition } from '../rules/still.js';
import type { Position } from '../rules/types.js';
import { countRoutes, findRichest } from './routes.js';

export const MAX_COUNT = 100;

/** A count that equals its limit means that many or more. */
export interface Analysis {
  solvable: boolean;
  par: number | null;
  /** The routes that arrive at par. */
  solutions: number;
  /** The routes that arrive at all. */
  routes: number;
}

export function* analyse(position: Required<Position>, limit = MAX_COUNT): Thought<Analysis> {
  const start = startOfPosition(position);
  const best = yield* findRichest(start);
  if (!best) return { solvable: false, par: null, solutions: 0, routes: 0 };
  return {
    solvable: true,
    par: best.life,
    solutions: yield* countRoutes(start, best.life, limit),
    routes: yield* countRoutes(start, 1, limit),
  };
}
