import fc from 'fast-check';
import { makeGrid } from '../../../src/core/grid.js';
import { apply, legalActions } from '../../../src/grenouilloland/core.js';
import { PAD_KINDS } from '../../../src/grenouilloland/rules/pads.js';
import { isStartOrGoal } from '../../../src/grenouilloland/rules/pond.js';
import { hop, pad } from './pond.js';

/**
 * Par is 4, by N N E E. E N is water, and E E the deadly pad.
 *
 *     food   doping  GOAL
 *     plain  water   poison (medium)
 *     START  plain   deadly (small)
 */
export const SMALL = 'pond1-s2-fdi-pwt1-ipx2-end';

export const hops = (ways) => [...ways].map(hop);

const anySquare = fc.option(
  fc.record({
    kind: fc.constantFrom(...PAD_KINDS.filter((kind) => kind !== 'immortal')),
    age: fc.constantFrom(0, 0, 0, 0, 1, 2),
  }),
  { freq: 10 },
);

/** Positions of every kind of pad in the table, whether they can be won or not. */
export const anyPosition = (largest = 7) =>
  fc
    .record({
      size: fc.integer({ min: 3, max: largest }),
      stride: fc.integer({ min: 1, max: 6 }),
      squares: fc.array(anySquare, { minLength: 49, maxLength: 49 }),
    })
    .map(({ size, stride, squares }) => ({
      pond: makeGrid(size, ([row, column]) => {
        if (isStartOrGoal([row, column], size)) return pad('immortal');
        const square = squares[row * size + column];
        return square && pad(square.kind, square.age);
      }),
      stride,
    }));

/**
 * Every way to win, as `{ life, hops, count }`. It plays each hop through `apply` and prunes
 * nothing: routes are merged only where they reach the very same position.
 */
export function everyWin(start) {
  const wins = [];
  let level = [{ game: start, count: 1 }];
  for (let length = 1; level.length; length++) {
    const next = new Map();
    for (const { game: before, count } of level) {
      for (const action of legalActions(before)) {
        const { game } = apply(before, action);
        if (game.outcome === 'won') wins.push({ life: game.frog.life, hops: length, count });
        if (game.outcome) continue;
        const key = JSON.stringify([game.frog, game.pond]);
        next.set(key, { game, count: count + (next.get(key)?.count ?? 0) });
      }
    }
    level = [...next.values()];
  }
  return wins;
}
