import { startMatch } from '../../core/match.js';
import type { Kit } from '../../widget/kit.js';
import { SHARED_SETTINGS, type SharedSettings } from '../../widget/session/settings.js';
import { machine } from '../machine.js';
import { MATCH_OPTIONS, rulebook, type MatchOptions } from '../rules/rulebook.js';
import type { Action, Game } from '../rules/types.js';
import { TEXTS, type Key } from '../texts.js';
import { scoreOf } from './score.js';

export interface PondTypes {
  options: MatchOptions;
  game: Game;
  action: Action;
  machine: typeof machine;
  settings: SharedSettings & MatchOptions;
  key: Key;
}

export const kit: Kit<PondTypes> = {
  rulebook,
  machine,
  phrases: TEXTS,
  settings: { ...SHARED_SETTINGS, ...MATCH_OPTIONS },
  gameSettings: Object.keys(MATCH_OPTIONS),
  newMatch: ({ size, rules, pace }, seed) => startMatch(rulebook, { size, rules, pace }, seed),
  settingsOf: (options) => options,
  actionDetail: ({ action }) => ({ action: { ...action } }),
  endDetail: (game) => ({ outcome: game.outcome, score: scoreOf(game) }),
  replayDelay: ({ type }) => (type === 'tick' ? 450 : 300),
};
