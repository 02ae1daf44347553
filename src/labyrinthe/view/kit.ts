import { startMatch } from '../../core/match.js';
import { oneOf, readOptions } from '../../core/options.js';
import { orThrow, type GameError } from '../../core/result.js';
import type { Kit } from '../../widget/kit.js';
import {
  readKeyword,
  SHARED_SETTINGS,
  type SharedSettings,
} from '../../widget/session/settings.js';
import { puzzleOptions } from '../bots/puzzles.js';
import { machine, type Speed } from '../machine.js';
import { cardsOption, GAME_OPTIONS, PAR, RULE_OPTIONS } from '../rules/options.js';
import { NAMES, rulebook, SEATS, type Match, type MatchOptions } from '../rules/rulebook.js';
import type { Action, Game, Par } from '../rules/types.js';
import { TEXTS, type Key } from '../texts.js';

export interface MazeSettings
  extends SharedSettings, Omit<MatchOptions, 'players' | 'cards' | 'puzzle'> {
  cards: number | null;
  puzzle: Par | null;
  speed: Speed;
}

export interface MazeTypes {
  options: MatchOptions;
  game: Game;
  action: Action;
  machine: typeof machine;
  settings: MazeSettings;
  key: Key;
}

export interface Score {
  /** The turns that the last player to act has taken. */
  turns: number;
  /** How many treasures each seat has found. */
  found: number[];
}

export const scoreOf = ({ turnsPlayed, players }: Game): Score => ({
  turns: Math.ceil(turnsPlayed / players.length),
  found: players.map(({ found }) => found.length),
});

export const SPEED = oneOf('normal', 'slow', 'fast');

function readSeats(given: unknown): unknown {
  const list = typeof given === 'string' ? given.match(/[^\s,]+/g) : given;
  return Array.isArray(list) ? list.map(readKeyword) : given;
}

function readNames(given: unknown): unknown {
  if (typeof given !== 'string') return Array.isArray(given) ? [...given] : given;
  return given.trim() ? given.split(',').map((name) => name.trim()) : [];
}

function newMatch(settings: MazeSettings, seed: string, warn: (error: GameError) => void): Match {
  const begin = (options: object, from: string): Match =>
    startMatch(rulebook, orThrow(rulebook.readOptions(options)).options, from);
  if (settings.puzzle) {
    const puzzle = puzzleOptions(seed, settings.puzzle);
    return begin({ ...puzzle, names: settings.names }, puzzle.seed);
  }
  const hand = readOptions({ cards: cardsOption(settings.seats.length) }, settings);
  if (!hand.ok) warn(hand.error);
  return begin({ ...settings, cards: hand.ok ? settings.cards : null }, seed);
}

function settingsOf(options: MatchOptions, current: MazeSettings): Partial<MazeSettings> {
  const { players, cards, puzzle, ...rest } = options;
  if (puzzle) return { puzzle: puzzle.par, names: options.names };
  const isDefault = current.cards === null && cards === cardsOption(players).fallback;
  return { ...rest, cards: isDefault ? null : cards, puzzle: null };
}

export const kit: Kit<MazeTypes> = {
  rulebook,
  machine,
  phrases: TEXTS,
  settings: {
    ...SHARED_SETTINGS,
    ...RULE_OPTIONS,
    cards: GAME_OPTIONS.cards,
    seats: { ...SEATS, read: readSeats },
    names: { ...NAMES, read: readNames },
    puzzle: oneOf(null, ...PAR.values),
    speed: SPEED,
  },
  gameSettings: [...Object.keys(RULE_OPTIONS), 'cards', 'seats', 'puzzle'],
  configuration: ({ speed, names }) => ({ type: 'configure', speed, names }),
  newMatch,
  settingsOf,
  actionDetail: ({ action, before }) => ({ action: structuredClone(action), player: before.turn }),
  endDetail: (game) => ({ winner: game.winner, score: scoreOf(game) }),
  replayDelay: ({ type }) => (type === 'step' || type === 'rotate' ? 400 : 750),
};
