// How long the still pond's searches take, on generated ponds and on hand-made ones that are hard.
import { makeGrid, range } from '../../src/core/grid.js';
import { createDice, seedState } from '../../src/core/random.js';
import type { Thought } from '../../src/core/thought.js';
import { newGame } from '../../src/grenouilloland/core.js';
import { makeSetup } from '../../src/grenouilloland/rules/notation.js';
import { isStartOrGoal } from '../../src/grenouilloland/rules/pond.js';
import type { Pad, PadKind, Position } from '../../src/grenouilloland/rules/types.js';
import { analyse } from '../../src/grenouilloland/solver/analyse.js';
import { generatePond } from '../../src/grenouilloland/solver/generate.js';
import { findSolution } from '../../src/grenouilloland/solver/solve.js';

const SEEDS = Number(process.argv[2] ?? 2000);

/** Processor time, which other programs disturb less than they do the wall clock. */
function milliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function report(name: string, thoughts: Thought<unknown>[]): void {
  let mostSlices = 0;
  const times = thoughts.map((thought) => {
    const start = milliseconds();
    let slices = 1;
    while (!thought.next().done) slices++;
    mostSlices = Math.max(mostSlices, slices);
    return milliseconds() - start;
  });
  times.sort((a, b) => a - b);
  const at = (share: number): string => times[Math.floor(share * (times.length - 1))].toFixed(1);
  console.log(
    `${name}: median ${at(0.5)} ms, 99% ${at(0.99)}, worst ${at(1)}; at most ${mostSlices} slices`,
  );
}

/** No water, large pads and the longest stride leave the most routes to search. */
function openPond(seed: string, size: number): Required<Position> {
  const dice = createDice(seedState(seed));
  const kinds = range(6).map(() => dice.pick<PadKind>(['plain', 'food', 'doping', 'poison']));
  const pond = makeGrid(size, (square): Pad => ({
    kind: isStartOrGoal(square, size) ? 'immortal' : dice.pick(kinds),
    age: 0,
  }));
  return { pond, stride: 6 };
}

const solving = (setup: string): Thought<unknown> => findSolution(newGame({ setup }));

for (const size of [5, 6, 7]) {
  const seeds = range(SEEDS).map(String);
  const few = seeds.slice(0, SEEDS / 10);
  const open = few.map((seed) => openPond(seed, size));
  report(
    `${size}: generate`,
    seeds.map((seed) => generatePond(seed, size)),
  );
  report(
    `${size}: solve a generated pond`,
    few.map((seed) => findSolution(newGame({ rules: 'still', size, seed }))),
  );
  report(`${size}: solve an open pond`, open.map(makeSetup).map(solving));
  report(
    `${size}: analyse an open pond`,
    open.map((position) => analyse(position)),
  );
}
