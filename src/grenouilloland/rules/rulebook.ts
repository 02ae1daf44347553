import type { Match as AnyMatch, Rulebook } from '../../core/match.js';
import { oneOf, readOptions } from '../../core/options.js';
import { apply, readAction } from './apply.js';
import { GAME_OPTIONS } from './options.js';
import { setUp } from './set-up.js';
import type { Action, Game, GameOptions } from './types.js';

/** Real seconds a tick. */
export type Pace = 1 | 2 | 4;

/** The options of a save: those of the rules, and the pace at which they were played. */
export interface MatchOptions extends GameOptions {
  pace: Pace;
}

export type Match = AnyMatch<MatchOptions, Game, Action>;

export const MATCH_OPTIONS = { ...GAME_OPTIONS, pace: oneOf(1, 2, 4) };

export const rulebook: Rulebook<MatchOptions, Game, Action> = {
  name: 'grenouilloland',
  optionNames: Object.keys(MATCH_OPTIONS),
  format1: { optionNames: ['size', 'rules', 'pace'], holds: () => true },
  readOptions: (given) => readOptions<MatchOptions>(MATCH_OPTIONS, given),
  setUp,
  readAction,
  apply,
};
