import { makeGrid, sameSquare, type Square } from '../../core/grid.js';
import { PADS } from './pads.js';
import type { Frog, Pad, Pond, RuleSet } from './types.js';

export const startOf = (size: number): Square => [size - 1, 0];
export const goalOf = (size: number): Square => [0, size - 1];

export const isStartOrGoal = (square: Square, size: number): boolean =>
  sameSquare(square, startOf(size)) || sameSquare(square, goalOf(size));

export const newFrog = (size: number): Frog => ({ at: startOf(size), life: 1, sick: false });

/** Water, with an immortal pad at the start and at the goal. */
export const emptyPond = (size: number): Pond =>
  makeGrid<Pad | null>(size, (square) =>
    isStartOrGoal(square, size) ? { kind: 'immortal', age: 0 } : null,
  );

export const LAST_AGE = 2;

/** Whether the next ageing turns this pad to water. */
export const isAboutToSink = (pad: Pick<Pad, 'age'> | null): boolean => pad?.age === LAST_AGE;

function agePad(pad: Pad | null): Pad | null {
  if (!pad || pad.kind === 'immortal') return pad;
  return isAboutToSink(pad) ? null : { ...pad, age: pad.age === 0 ? 1 : 2 };
}

export const agePond = (pond: Pond): Pond => pond.map((row) => row.map(agePad));

/** What a landing leaves of a pad. */
export function afterLanding(pad: Pad, rules: RuleSet): Pad {
  if (rules === 'classic') return pad;
  return { kind: PADS[pad.kind].leaves ?? pad.kind, age: rules === 'easy' ? 0 : pad.age };
}
