// What a game supplies to the modes, which are written once for both.
import type { Square } from '../core/grid.js';
import type { ModeKey } from '../locales/modes/en.js';
import type { Values } from '../core/result.js';
import type { CommandSources } from '../widget/commands.js';
import type { GameDefinition, GameTypes, MatchOf } from '../widget/definition.js';
import type { Texts, Translator } from '../widget/translate.js';

/** The next thing to do in a lesson. */
export interface Cue {
  /** Finds the thing to touch. */
  selector: string;
  /** The same, for a screen reader. */
  words: string;
  /** Where the player stands, so that the same words are said again one square on. */
  from: Square;
  /** In place of the lesson's sentence, once what that asks for has been done. */
  sentence?: ModeKey;
}

export interface GameModes<T extends GameTypes = GameTypes> {
  definition: GameDefinition<T>;
  texts: Texts<ModeKey>;
  /** Setups, ten to a chapter. */
  campaign: readonly string[];
  /** The sentence of the first is `lesson.1`. */
  lessons: { deal(settings: T['settings']): MatchOf<T>; stopsClock?: boolean }[];
  isAstray(match: MatchOf<T>): boolean;
  cueOf(t: Translator<T['key']>, match: MatchOf<T>, lesson: number): Cue | null;
  /** The start screen's daily. Monday is weekday 0. */
  settingsOfDay(date: string, weekday: number): Partial<T['settings']>;
  /** For the text that shares a daily. Neither may give away a move. */
  emblem: string;
  emojiOfWin(game: T['game']): string;
}

/** All that the modes' screens are drawn from. */
export interface ModeSources extends CommandSources {
  modes: GameModes;
  /** Gives the modes' own texts, as `t` gives the game's. */
  text(key: ModeKey, values?: Values): string;
}
