import { startMatch, type Played } from '../core/match.js';
import { readOptions } from '../core/options.js';
import { orThrow, type GameError } from '../core/result.js';
import { END_INTERLUDE, type GameDefinition } from '../widget/definition.js';
import { puzzleOptions } from './bots/puzzles.js';
import { machine } from './machine.js';
import { isWalledIn } from './rules/apply.js';
import { cardsOption, RULE_OPTIONS } from './rules/options.js';
import { rulebook, seatToAct, type Match, type MatchOptions } from './rules/rulebook.js';
import type { Action, Game } from './rules/types.js';
import { scoreOf } from './score.js';
import { SETTINGS, type MazeSettings } from './settings.js';
import { TEXTS, type Key } from './texts.js';
import { uiMachine } from './ui-machine.js';

export interface MazeTypes {
  options: MatchOptions;
  game: Game;
  action: Action;
  machine: typeof machine;
  uiMachine: typeof uiMachine;
  settings: MazeSettings;
  key: Key;
}

/** Milliseconds for a player to read that they are walled in, before the turn is seen to pass. */
const WALLED_IN_INTERLUDE = 1500;

const isByPlayer = ({ before }: Played<Game, Action>, { options }: Match): boolean =>
  options.seats[before.turn] === 'human';

/** There may be too many cards for the table. */
function findClash(settings: MazeSettings): GameError | undefined {
  const hand = readOptions({ cards: cardsOption(settings.seats.length) }, settings);
  return hand.ok || settings.puzzle ? undefined : hand.error;
}

function newMatch(settings: MazeSettings, seed: string): Match {
  const begin = (options: object, from: string): Match =>
    startMatch(rulebook, orThrow(rulebook.readOptions(options)).options, from);
  if (settings.puzzle) {
    const puzzle = puzzleOptions(seed, settings.puzzle);
    return begin({ ...puzzle, names: settings.names }, puzzle.seed);
  }
  return begin({ ...settings, cards: findClash(settings) ? null : settings.cards }, seed);
}

function settingsOf(options: MatchOptions, current: MazeSettings): Partial<MazeSettings> {
  const { players, cards, puzzle, ...rest } = options;
  if (puzzle) return { puzzle: puzzle.par, names: options.names };
  const isDefault = current.cards === null && cards === cardsOption(players).fallback;
  return { ...rest, cards: isDefault ? null : cards, puzzle: null };
}

export const definition: GameDefinition<MazeTypes> = {
  rulebook,
  machine,
  uiMachine,
  texts: TEXTS,
  settings: SETTINGS,
  gameSettings: [...Object.keys(RULE_OPTIONS), 'cards', 'seats', 'puzzle'],
  preferences: ['sound', 'speed'],
  isTimed: () => false,
  newMatch,
  settingsOf,
  findClash,
  configuration: ({ speed, names }) => ({ type: 'configure', speed, names }),
  isOver: ({ phase }) => phase === 'over',
  waitsForPlayer: (match) => seatToAct(match) === 'human',
  isByPlayer,
  interludeAfter(played, match) {
    if (played.after.phase === 'over') return END_INTERLUDE;
    return isByPlayer(played, match) && isWalledIn(played.before) ? WALLED_IN_INTERLUDE : 0;
  },
  isWorthAsking: ({ game, undone }) => game.lastPush !== null || undone.length > 0,
  actionDetail: ({ action, before }) => ({ action: structuredClone(action), player: before.turn }),
  endDetail: (game) => ({ winner: game.winner, score: scoreOf(game) }),
  replayDelay: ({ type }) => (type === 'step' || type === 'rotate' ? 400 : 750),
};
