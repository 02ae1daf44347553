import { isObject, oneOf, wholeNumber, type Option } from '../../core/options.js';
import { MAX_SETUP_LENGTH } from '../../core/setup.js';
import { TREASURES, treasuresAt } from './tiles.js';
import type { GameOptions, Size } from './types.js';

const SOLO_CARDS = 6;
export const MAX_PLAYERS = 4;
export const TREASURE = wholeNumber(0, TREASURES - 1, 0);
export const PAR = oneOf(1, 2, 3);

/** The size of the boxed game. */
export const BOX_SIZE = 7;
export const SIZE = { ...oneOf<Size>(5, 7, 9, 11, 13), fallback: BOX_SIZE as Size };

export function puzzleOption(size: number): Option<GameOptions['puzzle']> {
  const treasure = wholeNumber(0, treasuresAt(size) - 1, 0);
  return {
    fallback: null,
    accepts: `{ par: ${PAR.accepts}; treasure: ${treasure.accepts} }`,
    allows: (value) =>
      value === null ||
      (isObject(value) && PAR.allows(value.par) && treasure.allows(value.treasure)),
  };
}

const SETUP: Option<string | null> = {
  fallback: null,
  accepts: `string, length ≤ ${MAX_SETUP_LENGTH}`,
  allows: (value) => value === null || typeof value === 'string',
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
  players: { ...oneOf(1, 2, 3, 4), fallback: MAX_PLAYERS } as Option<GameOptions['players']>,
  cards: wholeNumber(1, TREASURES, null),
  ...RULE_OPTIONS,
  puzzle: puzzleOption(BOX_SIZE),
  size: SIZE,
  setup: SETUP,
};

export const mostCards = (players: number, size: number = BOX_SIZE): number =>
  treasuresAt(size) / players;

/** The pack shared out, except that a lone player takes six cards of it. */
export function cardsOption(players: number, size: number = BOX_SIZE): Option<number> {
  const most = mostCards(players, size);
  return wholeNumber(1, most, players === 1 ? SOLO_CARDS : most);
}
