// An upper bound on the life at the goal, from an easier game: there, poison does no harm and a pad
// works at every landing, unless the frog has only just left it. That game has no memory, so it is
// solved once for each hop, square and way in.
import { MAX_STILL_SIZE } from '../rules/options.js';
import { PAD_KINDS, PADS, type PadKind } from '../rules/pads.js';
import type { Cell } from './cells.js';

/** Life becomes at most `life × times + plus`. */
export interface Gain {
  times: number;
  plus: number;
}

const NO_GAIN: Gain = { times: 1, plus: 0 };
const NO_WAY: Gain = { times: 0, plus: 0 };
const SQUARES = MAX_STILL_SIZE ** 2;

/** Reads a pad's gain off its effect on a thriving frog. It is `null` if even that frog dies. */
function measureGain(kind: PadKind): Gain | null {
  const life = 1000;
  const { frog, death } = PADS[kind].effect({ at: [0, 0], life, sick: false });
  if (death) return null;
  return frog.life < life
    ? NO_GAIN
    : { times: Math.floor(frog.life / life), plus: frog.life % life };
}

export const GAINS = Object.fromEntries(
  PAD_KINDS.map((kind) => [kind, measureGain(kind)]),
) as Record<PadKind, Gain | null>;

/** The most that is left to gain once hop number `hop` has gone from one cell to another. */
export type Ceiling = (hop: number, from: Cell, cell: Cell) => Gain;

/** The ceiling of routes of at most `maxHops` hops. It is 0 where none leads to the goal. */
export function createCeiling(maxHops: number): Ceiling {
  const known = new Map<number, Gain>();

  function workOut(hop: number, from: Cell, cell: Cell): Gain {
    if (cell.isGoal) return NO_GAIN;
    if (hop >= maxHops) return NO_WAY;
    let [times, plus] = [0, 0];
    for (const { cell: next } of cell.exits) {
      const isSpent = next === from && next.bit > 0;
      const gain = isSpent ? NO_GAIN : GAINS[next.kind];
      if (!gain || hop + 1 >= next.sinksAt) continue;
      const rest = ceiling(hop + 1, cell, next);
      times = Math.max(times, gain.times * rest.times);
      plus = Math.max(plus, gain.plus * rest.times + rest.plus);
    }
    return { times, plus };
  }

  const ceiling: Ceiling = (hop, from, cell) => {
    const key = (hop * SQUARES + from.index) * SQUARES + cell.index;
    let gain = known.get(key);
    if (!gain) known.set(key, (gain = workOut(hop, from, cell)));
    return gain;
  };
  return ceiling;
}
