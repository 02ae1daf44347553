import fc from 'fast-check';
import { cellAt, neighbour } from '../../../src/core/grid.js';
import { orThrow } from '../../../src/core/result.js';
import { apply, legalActions, newGame } from '../../../src/grenouilloland/core.js';
import { choices, playChoices } from './common.js';

export const TICK = { type: 'tick' };
export const hop = (to) => ({ type: 'hop', to });

export const after = (game, ...actions) =>
  actions.reduce((position, action) => orThrow(apply(position, action)).game, game);

/** A 5 × 5 pond of water, but for the immortal pads and those given by `'row,column'`. */
export function pondWith(pads, frog = {}, options = {}) {
  const game = newGame(options);
  const pond = game.pond.map((row, r) =>
    row.map((pad, c) => pads[`${r},${c}`] ?? (pad?.kind === 'immortal' ? pad : null)),
  );
  return { ...game, pond, frog: { ...game.frog, ...frog } };
}

export const pad = (kind, age = 0) => ({ kind, age });

/** The pond as rows of text: `#` for a pad, `.` for water. */
export const outline = (game) => game.pond.map((row) => row.map((p) => (p ? '#' : '.')).join(''));

/** Leaves out most fatal hops, so that random games last. */
const cautiousActions = (game) =>
  legalActions(game).filter((action) => {
    if (action.type === 'tick' || game.secondsLeft < 50) return true;
    const kind = cellAt(game.pond, neighbour(game.frog.at, action.to))?.kind;
    return kind && kind !== 'deadly' && kind !== 'poison';
  });

export const pondOptions = fc.record({
  seed: fc.string({ unit: 'binary' }),
  size: fc.integer({ min: 5, max: 20 }),
  rules: fc.constantFrom('classic', 'fair', 'easy'),
});

export const playedPond = fc
  .tuple(pondOptions, choices(80))
  .map(([options, picks]) => playChoices(apply, cautiousActions, newGame(options), picks));

/** The hops that win a `fair` or `easy` game before its first tick. */
export function winningHops(game) {
  const side = (to) => Array(game.pond.length - 1).fill(hop(to));
  const routes = [
    [...side('N'), ...side('E')],
    [...side('E'), ...side('N')],
  ];
  const end = (hops) =>
    hops.reduce((position, action) => apply(position, action).game ?? position, game);
  return routes.find((hops) => end(hops).outcome === 'won');
}
