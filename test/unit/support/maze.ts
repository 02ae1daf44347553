import fc from 'fast-check';
import { orThrow } from '../../../src/core/result.js';
import { apply, legalActions } from '../../../src/labyrinthe/rules/apply.js';
import { newGame } from '../../../src/labyrinthe/rules/set-up.js';
import { choices, playChoices } from './common.js';

export const END = { type: 'end' };
export const rotate = (by) => ({ type: 'rotate', by });
export const push = (side, line) => ({ type: 'push', side, line });
export const step = (to) => ({ type: 'step', to });
export const walk = (row, column) => ({ type: 'walk', to: [row, column] });

export const after = (game, ...actions) =>
  actions.reduce((position, action) => orThrow(apply(position, action)).game, game);

export const tilesOf = (game) => [...game.board.flat(), game.spare];

export const shapeOf = ({ open }) =>
  open.length === 3 ? 'tee' : open === 'NS' || open === 'EW' ? 'straight' : 'corner';

export const withPlayer = (game, changes, seat = game.turn) => ({
  ...game,
  players: game.players.map((player, at) => (at === seat ? { ...player, ...changes } : player)),
});

/**
 * A board whose every row is one east-west corridor, with treasures given by `'row,column'`.
 * Pushing any row keeps it so.
 */
export function corridors(treasures = {}, player = {}, options = {}) {
  const game = newGame({ players: 2, ...options });
  const board = game.board.map((tiles, row) =>
    tiles.map((_, column) => ({ open: 'EW', treasure: treasures[`${row},${column}`] ?? null })),
  );
  return withPlayer({ ...game, board, spare: { open: 'EW', treasure: null } }, player);
}

export const SIZES = [5, 7, 9, 11, 13];

export const mazeOptions = fc.record({
  seed: fc.string({ unit: 'binary' }),
  players: fc.constantFrom(1, 2, 3, 4),
  cards: fc.integer({ min: 1, max: 6 }),
  rules: fc.constantFrom('classic', 'junior'),
  targets: fc.constantFrom('open', 'secret'),
  orientation: fc.constantFrom('random', 'fixed'),
  layout: fc.constantFrom('classic', 'random', 'fixed'),
  treasures: fc.constantFrom('off-start', 'anywhere', 'fixed'),
  deal: fc.constantFrom('random', 'fixed'),
  pushable: fc.constantFrom('odd', 'all'),
  reverse: fc.constantFrom('forbidden', 'allowed'),
});

/** As `mazeOptions`, on a board of any size. */
export const sizedOptions = fc
  .tuple(mazeOptions, fc.constantFrom(...SIZES))
  .map(([options, size]) => ({ ...options, size, cards: Math.min(options.cards, 3) }));

export const playedAtAnySize = fc
  .tuple(sizedOptions, choices(40))
  .map(([options, picks]) => playChoices(apply, legalActions, newGame(options), picks));

export const playedMaze = fc
  .tuple(mazeOptions, choices(150))
  .map(([options, picks]) => playChoices(apply, legalActions, newGame(options), picks));
