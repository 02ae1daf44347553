import { startMatch } from '../core/match.js';
import { END_INTERLUDE, type GameDefinition } from '../widget/definition.js';
import { SHARED_SETTINGS, type SharedSettings } from '../widget/settings.js';
import { machine } from './machine.js';
import { MATCH_OPTIONS, rulebook, type MatchOptions } from './rules/rulebook.js';
import type { Action, Game } from './rules/types.js';
import { scoreOf } from './score.js';
import { TEXTS, type Key } from './texts.js';
import { uiMachine } from './ui-machine.js';

export interface PondTypes {
  options: MatchOptions;
  game: Game;
  action: Action;
  machine: typeof machine;
  uiMachine: typeof uiMachine;
  settings: SharedSettings & MatchOptions;
  key: Key;
}

export const definition: GameDefinition<PondTypes> = {
  rulebook,
  machine,
  uiMachine,
  texts: TEXTS,
  settings: { ...SHARED_SETTINGS, ...MATCH_OPTIONS },
  gameSettings: Object.keys(MATCH_OPTIONS),
  preferences: ['sound'],
  isTimed: true,
  newMatch: ({ size, rules, pace }, seed) => startMatch(rulebook, { size, rules, pace }, seed),
  settingsOf: (options) => options,
  isOver: ({ outcome }) => outcome !== null,
  waitsForPlayer: () => false,
  isByPlayer: ({ action }) => action.type === 'hop',
  interludeAfter: ({ after }) => (after.outcome ? END_INTERLUDE : 0),
  // A race lasts a minute, and starting over is part of it.
  isWorthAsking: () => false,
  actionDetail: ({ action }) => ({ action: { ...action } }),
  endDetail: (game) => ({ outcome: game.outcome, score: scoreOf(game) }),
  replayDelay: ({ type }) => (type === 'tick' ? 450 : 300),
};
