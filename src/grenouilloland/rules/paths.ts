// The order of the draws is part of the save format: first the safe route, if the rules have one
// and there are two to choose from, then one kind for each new pad in reading order.
import type { Square } from '../../core/grid.js';
import { createDice } from '../../core/random.js';
import { goalOf } from './pond.js';
import type { Game, PadKind } from './types.js';

/** The kinds that grow in a race. */
export const MORTAL_KINDS: PadKind[] = ['plain', 'poison', 'food', 'doping', 'deadly'];
const SAFE_KINDS: PadKind[] = ['plain', 'food'];

/** Tells whether a square lies on a way to the goal. */
type Route = (row: number, column: number) => boolean;

/** The two halves of the rectangle between frog and goal, or the one line that they share. */
function routesBetween([frogRow, frogColumn]: Square, [goalRow, goalColumn]: Square): Route[] {
  const turningAt =
    (cornerRow: number, cornerColumn: number): Route =>
    (row, column) =>
      row <= frogRow && column >= frogColumn && (row === cornerRow || column === cornerColumn);
  const eastFirst = turningAt(frogRow, goalColumn);
  const northFirst = turningAt(goalRow, frogColumn);
  return frogRow === goalRow || frogColumn === goalColumn ? [eastFirst] : [eastFirst, northFirst];
}

/** Grows a large pad on every square of water along the ways to the goal. */
export function openPaths(game: Game): Game {
  const { size, rules } = game.options;
  const dice = createDice(game.random);
  const routes = routesBetween(game.frog.at, goalOf(size));
  const safeRoute = rules === 'classic' ? null : routes[1] ? dice.pick(routes) : routes[0];

  const pond = game.pond.map((pads, row) =>
    pads.map((pad, column) => {
      if (pad || !routes.some((route) => route(row, column))) return pad;
      const kinds = safeRoute?.(row, column) ? SAFE_KINDS : MORTAL_KINDS;
      return { kind: dice.pick(kinds), age: 0 } as const;
    }),
  );
  return { ...game, pond, random: dice.state() };
}
