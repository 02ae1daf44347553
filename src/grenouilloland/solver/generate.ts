// Draws ponds until one makes a good puzzle. A save holds the pond and not these draws, so they may
// change; but then each seed, the daily's included, gives another pond.
import { makeGrid } from '../../core/grid.js';
import { createDice, seedState, type Dice } from '../../core/random.js';
import type { Thought } from '../../core/thought.js';
import { PAD_KINDS } from '../rules/pads.js';
import { isStartOrGoal } from '../rules/pond.js';
import { defaultStride } from '../rules/position.js';
import { startOfPosition, type StillState } from '../rules/still.js';
import type { Pad, Pond, Position } from '../rules/types.js';
import { findBest, findShorter } from './routes.js';

const WATER_PERCENT = 15;
const KINDS = PAD_KINDS.filter((kind) => kind !== 'immortal');
/** Most pads are large, or few ponds could be crossed. */
const AGES = [0, 0, 0, 0, 0, 0, 1, 2] as const;
/** Under this, the three grades of stars would be hard to tell apart. */
const MIN_PAR = 4;

const drawPond = (dice: Dice, size: number): Pond =>
  makeGrid(size, (square): Pad | null => {
    if (isStartOrGoal(square, size)) return { kind: 'immortal', age: 0 };
    if (dice.below(100) < WATER_PERCENT) return null;
    return { kind: dice.pick(KINDS), age: dice.pick(AGES) };
  });

/** Whether it can be won, and par takes more hops than merely winning does. */
function* rewardsDetour(start: StillState): Thought<boolean> {
  const best = yield* findBest(start);
  if (!best || best.life < MIN_PAR) return false;
  return (yield* findShorter(start, best, 1)) !== null;
}

/** The still pond of a seed. */
export function* generatePond(seed: string, size: number): Thought<Required<Position>> {
  const dice = createDice(seedState(seed));
  for (;;) {
    const position = { pond: drawPond(dice, size), stride: defaultStride(size) };
    if (yield* rewardsDetour(startOfPosition(position))) return position;
    yield;
  }
}
