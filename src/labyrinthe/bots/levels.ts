// A bot chooses its push, then chooses its walk afresh from the position that follows. So a turn
// comes out the same whether it is thought at once, in two halves, or across a save.
import { range } from '../../core/grid.js';
import { oneOf, refuseOption } from '../../core/options.js';
import { createDice, seedState, type Dice } from '../../core/random.js';
import { orThrow } from '../../core/result.js';
import { Effort, finish, type Thought } from '../../core/thought.js';
import { apply } from '../rules/apply.js';
import { sizeOf } from '../rules/board.js';
import type { Level } from '../rules/rulebook.js';
import type { Action, Game } from '../rules/types.js';
import { cellOf, linesOf, Maze, pushesFrom, ROW, walkTo } from './maze.js';
import { Prospects } from './prospects.js';
import { findRouteSoon } from './solve.js';
import { Threats } from './threats.js';

interface Style {
  /** The share of the possible pushes that it notices, drawn afresh each turn. */
  notices: number;
  /** How many futures it imagines for each of them. */
  futures: number;
  blocks: boolean;
}

const STYLES: Record<Level, Style> = {
  easy: { notices: 1 / 16, futures: 1, blocks: false },
  medium: { notices: 1 / 3, futures: 1, blocks: false },
  hard: { notices: 1, futures: 4, blocks: true },
};

/** The walk is weighed once, not once for each push, so it can afford this many times the futures. */
const WALK_CARE = 20;

const LEVEL = oneOf(...Object.keys(STYLES));

/** Not from the game's seed, which knows the deal. The count of turns keeps play out of loops. */
function diceFor(game: Game, { tiles }: Maze): Dice {
  const size = sizeOf(game);
  const framed = range(size + 2).flatMap((row) => [
    ...tiles.subarray(row * ROW, row * ROW + size + 1),
  ]);
  const hash = framed.reduce((sum, tile) => (Math.imul(sum, 31) + tile) | 0);
  return createDice(seedState(`${game.turnsPlayed} ${hash}`));
}

/** The rotations and the push, or else the walk. */
function* thinkHalfTurn(game: Game, level: Level): Thought<Action[]> {
  const hasPushed = game.phase === 'move';
  // Alone it takes a shortest route. If it finds none, it plays as in company.
  if (level === 'hard' && game.players.length === 1) {
    const route = yield* findRouteSoon(game);
    if (route) return hasPushed ? route[0] : route[0].slice(0, -1);
  }
  const lines = linesOf(game);
  const maze = Maze.of(game, lines);
  const dice = diceFor(game, maze);
  const { notices, futures, blocks } = STYLES[level];
  const effort = new Effort();
  const pawn = cellOf(game.players[game.turn].at);
  const prospects = new Prospects(game, lines, effort, dice, futures * (hasPushed ? WALK_CARE : 1));
  if (hasPushed) return [walkTo((yield* prospects.bestStop(maze, pawn)).cell)];

  const threats = new Threats(game, lines, effort);
  const pushes = dice.shuffle(pushesFrom(maze, lines));
  const after = new Maze();
  let best = { score: -Infinity, ...pushes[0] };
  for (const { line, sides } of pushes.slice(0, Math.ceil(pushes.length * notices))) {
    after.push(maze, line, sides);
    let { score } = yield* prospects.bestStop(after, line.carries[pawn]);
    if (blocks && score > best.score) score -= yield* threats.cost(after, line);
    if (score > best.score) best = { score, line, sides };
  }
  return maze.actionsFor(best.line, best.sides);
}

/** `chooseTurn` in short slices, for a page that must stay responsive. */
export function* think(game: Game, level: Level): Thought<Action[]> {
  if (!LEVEL.allows(level)) orThrow(refuseOption('level', level, LEVEL.accepts));
  if (game.phase === 'over') return [];
  const actions = yield* thinkHalfTurn(game, level);
  if (game.phase === 'move') return actions;
  const pushed = actions.reduce((now, action) => orThrow(apply(now, action)).game, game);
  return [...actions, ...(yield* thinkHalfTurn(pushed, level))];
}

/**
 * What a bot would play for the player to act: at most two rotations, a push and a walk. After the
 * push it is only the walk, and nothing once the game is over. The same game gets the same answer.
 *
 * @throws RangeError for an unknown level.
 * @example
 * for (const action of chooseTurn(game, 'hard')) {
 *   const result = apply(game, action);
 *   if (result.ok) game = result.game;
 * }
 */
export const chooseTurn = (game: Game, level: Level): Action[] => finish(think(game, level));
