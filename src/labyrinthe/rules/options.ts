import {
  isObject,
  oneOf,
  readOptions,
  refuseOption,
  wholeNumber,
  type Option,
} from '../../core/options.js';
import type { Attempt } from '../../core/result.js';
import { TREASURES } from './tiles.js';
import type { GameOptions } from './types.js';

const SOLO_CARDS = 6;
const TREASURE = wholeNumber(0, TREASURES - 1, 0);
export const PAR = oneOf(1, 2, 3);

const PUZZLE: Option<GameOptions['puzzle']> = {
  fallback: null,
  accepts: `{ par: ${PAR.accepts}; treasure: ${TREASURE.accepts} }`,
  allows: (value) =>
    value === null || (isObject(value) && PAR.allows(value.par) && TREASURE.allows(value.treasure)),
};

/** The options that do not depend on each other. */
export const RULE_OPTIONS = {
  rules: oneOf('classic', 'junior'),
  targets: oneOf('open', 'secret'),
  orientation: oneOf('random', 'fixed'),
  layout: oneOf('classic', 'random', 'fixed'),
  treasures: oneOf('off-start', 'anywhere', 'fixed'),
  deal: oneOf('random', 'fixed'),
  pushable: oneOf('odd', 'all'),
  reverse: oneOf('forbidden', 'allowed'),
};

export const GAME_OPTIONS = {
  players: { ...oneOf(1, 2, 3, 4), fallback: 4 } as Option<GameOptions['players']>,
  cards: wholeNumber(1, TREASURES, null),
  ...RULE_OPTIONS,
  puzzle: PUZZLE,
};

export const mostCards = (players: number): number => TREASURES / players;

/** The pack shared out, except that a lone player takes a quarter of it. */
export const cardsOption = (players: number): Option<number> =>
  wholeNumber(1, mostCards(players), players === 1 ? SOLO_CARDS : mostCards(players));

export function readGameOptions(given: object): Attempt<{ options: GameOptions }> {
  // The cards come last, since their limit depends on the players.
  const read = readOptions(GAME_OPTIONS, { ...given, cards: null });
  if (!read.ok) return read;
  const { options } = read;
  const { puzzle, players } = options;
  if (puzzle) {
    if (players !== 1) return refuseOption('players', players, '1 (puzzle)');
    const { par, treasure } = puzzle;
    return { ok: true, options: { ...options, cards: 1, puzzle: { par, treasure } } };
  }
  const hand = readOptions({ cards: cardsOption(players) }, given);
  return hand.ok ? { ok: true, options: { ...options, ...hand.options } } : hand;
}
