// Checks the options that depend on each other, which a table alone cannot.
import { readOptions, refuseOption } from '../../core/options.js';
import type { Attempt } from '../../core/result.js';
import { sizeOf } from './board.js';
import { makeSetup, parseSetup } from './notation.js';
import { cardsOption, GAME_OPTIONS, puzzleOption } from './options.js';
import { isPuzzle } from './position.js';
import type { GameOptions, Size } from './types.js';

type Read = Attempt<{ options: GameOptions }>;

function readDealtOptions(given: object): Read {
  // The cards and the puzzle come last, since their limits depend on the players and the size.
  const read = readOptions(GAME_OPTIONS, { ...given, cards: null, puzzle: null });
  if (!read.ok) return read;
  const { options } = read;
  const { players, size } = options;
  const mode = readOptions({ puzzle: puzzleOption(size) }, given);
  if (!mode.ok) return mode;
  if (mode.options.puzzle) {
    if (players !== 1) return refuseOption('players', players, '1 (puzzle)');
    const { par, treasure } = mode.options.puzzle;
    return { ok: true, options: { ...options, cards: 1, puzzle: { par, treasure } } };
  }
  const hand = readOptions({ cards: cardsOption(players, size) }, given);
  return hand.ok ? { ok: true, options: { ...options, ...hand.options } } : hand;
}

/** A setup is the same game wherever it is played, so it overrides every option but `targets`. */
export function readSetupOptions({
  setup,
  targets,
}: Partial<GameOptions>): Attempt<{ options: GameOptions & { setup: string } }> {
  const parsed = parseSetup(setup);
  if (!parsed.ok) return parsed;
  const { position } = parsed;
  const { players, rules, pushable, reverse, par } = position;
  const read = readOptions(GAME_OPTIONS, {
    players: players.length,
    rules,
    pushable,
    reverse,
    targets,
  });
  if (!read.ok) return read;
  const options = {
    ...read.options,
    cards: Math.max(...players.map(({ cards }) => cards.length)),
    puzzle: isPuzzle(position) ? { par, treasure: players[0].cards[0] } : null,
    size: sizeOf(position) as Size,
    setup: makeSetup(position),
  };
  return { ok: true, options };
}

export const readGameOptions = (given: Partial<GameOptions>): Read =>
  given.setup == null ? readDealtOptions(given) : readSetupOptions(given);
