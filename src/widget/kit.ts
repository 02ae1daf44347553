import type { AnyEventObject, AnyStateMachine } from 'xstate';
import type { Match, Played, Rulebook } from '../core/match.js';
import type { GameError } from '../core/result.js';
import type { SharedKey } from '../locales/en.js';
import type { SettingTable, SharedSettings } from './session/settings.js';
import type { Texts } from './translate.js';

/** The types of one game, bundled so that the shared code takes a single type parameter. */
export interface GameTypes {
  options: object;
  game: object;
  action: object;
  machine: AnyStateMachine;
  settings: SharedSettings;
  key: string;
}

export type MatchOf<T extends GameTypes> = Match<T['options'], T['game'], T['action']>;
export type PlayedOf<T extends GameTypes> = Played<T['game'], T['action']>;
export type KeyOf<T extends GameTypes> = T['key'] | SharedKey;

/** All that the shared half of an element needs to know of a game. */
export interface Kit<T extends GameTypes> {
  rulebook: Rulebook<T['options'], T['game'], T['action']>;
  machine: T['machine'];
  phrases: Texts<KeyOf<T>>;
  settings: SettingTable<T['settings']>;
  /** The settings, besides the seed, whose change prepares a new game. */
  gameSettings: string[];
  /** The event that brings a game under way in line with settings that start no new one. */
  configuration?(settings: T['settings']): AnyEventObject;
  /** Calls `warn` about a setting that is sound alone but does not suit the others. */
  newMatch(settings: T['settings'], seed: string, warn: (error: GameError) => void): MatchOf<T>;
  /** The settings under which a loaded game was played. */
  settingsOf(options: T['options'], current: T['settings']): Partial<T['settings']>;
  /** The `detail` of `game-action`. */
  actionDetail(played: PlayedOf<T>): object;
  /** The `detail` of `game-end`, apart from the status. */
  endDetail(game: T['game']): object;
  /** How many milliseconds a replay waits before showing an action. */
  replayDelay(action: T['action']): number;
}
