// A depth-first search for routes to the goal. It stays exact while it skips two sorts of branch:
// those whose ceiling is under the life wanted, and those that have failed before with as much life.
import type { Direction } from '../../core/grid.js';
import { Effort, type Thought } from '../../core/thought.js';
import type { Frog } from '../rules/frog.js';
import { PADS } from '../rules/pads.js';
import { sinkingHop, type StillState } from '../rules/still.js';
import { createCeiling } from './ceiling.js';
import { linkCells, type Cell } from './cells.js';

export interface Route {
  hops: Direction[];
  /** The life at the goal. */
  life: number;
}

export interface Query {
  /** The least life with which a route must arrive. */
  life: number;
  maxHops?: number;
  /** Takes each route found, and returns the least life wanted from then on: `Infinity` to stop. */
  onRoute(route: Route): number;
}

/** The frog after a hop. */
interface Landing {
  to: Direction;
  cell: Cell;
  frog: Frog;
  /** The bits of the pads whose effect is used up. */
  spent: number;
  /** It cannot arrive with more life than this. */
  atBest: number;
}

const includes = (set: number, bit: number): boolean => bit > 0 && Math.floor(set / bit) % 2 === 1;

export function* searchRoutes(state: StillState, query: Query): Thought<void> {
  const ceiling = createCeiling(query.maxHops ?? sinkingHop(state.ageing, 0));
  const effort = new Effort();
  const hops: Direction[] = [];
  /** The most life that was not enough, by moment and then by set of spent pads. */
  const failures: Map<number, number>[] = [];
  let wanted = query.life;

  /** The hops that the frog survives, the most promising first. */
  function landingsFrom(from: Cell, before: Frog, spent: number): Landing[] {
    const hop = hops.length + 1;
    const landings: Landing[] = [];
    for (const { to, cell } of from.exits) {
      if (hop >= cell.sinksAt) continue;
      const isSpent = includes(spent, cell.bit);
      const { frog, death } = PADS[isSpent ? 'plain' : cell.kind].effect(before);
      if (death) continue;
      const { times, plus } = ceiling(hop, from, cell);
      const atBest = frog.life * times + plus;
      landings.push({ to, cell, frog, spent: isSpent ? spent : spent + cell.bit, atBest });
    }
    return landings.sort((a, b) => b.atBest - a.atBest);
  }

  /** Gives the most life of the routes that it finds from here, or 0. */
  function* explore(cell: Cell, frog: Frog, spent: number): Thought<number> {
    if (cell.isGoal) {
      wanted = query.onRoute({ hops: [...hops], life: frog.life });
      return frog.life;
    }
    const moment = (hops.length * state.pond.length ** 2 + cell.index) * 2 + Number(frog.sick);
    const failed = (failures[moment] ??= new Map());
    if (frog.life <= (failed.get(spent) ?? 0)) return 0;
    if (effort.spend(1)) yield;

    let best = 0;
    for (const next of landingsFrom(cell, frog, spent)) {
      if (next.atBest < wanted) break;
      hops.push(next.to);
      best = Math.max(best, yield* explore(next.cell, next.frog, next.spent));
      hops.pop();
    }
    if (best < wanted) failed.set(spent, frog.life);
    return best;
  }

  yield* explore(linkCells(state), state.frog, 0);
}
