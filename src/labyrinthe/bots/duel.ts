import { range } from '../../core/grid.js';
import { checkNames, readOptions, wholeNumber } from '../../core/options.js';
import { orThrow } from '../../core/result.js';
import { apply, isWalledIn } from '../rules/apply.js';
import { RULE_OPTIONS } from '../rules/options.js';
import type { Level } from '../rules/rulebook.js';
import { newGame, type Options } from '../rules/set-up.js';
import type { Action, Game } from '../rules/types.js';
import { askBot, type Bot } from './custom.js';
import { chooseTurn } from './levels.js';

export interface DuelOptions extends Pick<
  Options,
  keyof typeof RULE_OPTIONS | 'size' | 'cards' | 'seed'
> {
  games?: number;
  against?: Level;
}

export interface DuelResult {
  won: number;
  lost: number;
  /** The games that nobody had won after 2,000 turns. */
  unfinished: number;
}

const NAMES = ['games', 'against', 'seed', 'size', 'cards', ...Object.keys(RULE_OPTIONS)];
const GAMES = wholeNumber(1, 1_000_000, 1000);
const MOST_TURNS = 2000;

async function answerOf(bot: Bot, game: Game): Promise<Action[]> {
  if (isWalledIn(game)) return [{ type: 'end' }];
  const answer = await askBot(bot, game, new AbortController().signal);
  if (answer.ok) return answer.actions;
  const place = `Seed "${game.seed}", seat ${game.turn}, turn ${game.turnsPlayed + 1}`;
  throw new RangeError(`${place}: ${answer.error.message}`, { cause: answer.error });
}

async function playOut(
  bot: Bot,
  seat: number,
  level: Level,
  start: Game,
): Promise<keyof DuelResult> {
  let game = start;
  while (game.phase !== 'over') {
    if (game.turnsPlayed >= MOST_TURNS) return 'unfinished';
    const actions = game.turn === seat ? await answerOf(bot, game) : chooseTurn(game, level);
    for (const action of actions) game = orThrow(apply(game, action)).game;
  }
  return game.winner === seat ? 'won' : 'lost';
}

/**
 * Plays a bot against a built-in one. Each deal is played from both seats, and the same options
 * give the same deals.
 *
 * @throws RangeError for a bad option, and at the bot's first fault, with its seed and turn.
 * @example
 * const { won, lost } = await duel(bot, { games: 1000, against: 'hard' });
 */
export async function duel(bot: Bot, options: DuelOptions = {}): Promise<DuelResult> {
  orThrow(checkNames(NAMES, options));
  const { games: _games, against = 'hard', seed = 'duel', ...rules } = options;
  const { games } = orThrow(readOptions({ games: GAMES }, options)).options;
  const result = { won: 0, lost: 0, unfinished: 0 };
  for (const index of range(games)) {
    const start = newGame({ ...rules, players: 2, seed: `${seed} ${Math.floor(index / 2)}` });
    result[await playOut(bot, index % 2, against, start)]++;
  }
  return result;
}
