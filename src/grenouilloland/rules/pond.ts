import { makeGrid, sameSquare, type Square } from '../../core/grid.js';
import type { Pad, Pond, RuleSet } from './types.js';

export const startOf = (size: number): Square => [size - 1, 0];
export const goalOf = (size: number): Square => [0, size - 1];

/** Water, with an immortal pad at the start and at the goal. */
export const stillPond = (size: number): Pond =>
  makeGrid<Pad | null>(size, (square) =>
    sameSquare(square, startOf(size)) || sameSquare(square, goalOf(size))
      ? { kind: 'immortal', age: 0 }
      : null,
  );

/** Whether the next tick turns this pad to water. */
export const isAboutToSink = (pad: Pick<Pad, 'age'> | null): boolean => pad?.age === 2;

function agePad(pad: Pad | null): Pad | null {
  if (!pad || pad.kind === 'immortal') return pad;
  return isAboutToSink(pad) ? null : { ...pad, age: pad.age === 0 ? 1 : 2 };
}

export const agePond = (pond: Pond): Pond => pond.map((row) => row.map(agePad));

/** What a landing leaves of a pad. Only the gentler rules change it. */
export function afterLanding(pad: Pad, rules: RuleSet): Pad {
  if (rules === 'classic' || pad.kind === 'immortal') return pad;
  return {
    kind: pad.kind === 'deadly' ? 'deadly' : 'plain',
    age: rules === 'easy' ? 0 : pad.age,
  };
}
