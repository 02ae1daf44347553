// A bot chooses its push, then chooses its walk afresh from the position that follows. So a turn
// comes out the same whether it is thought at once, in two halves, or across a save.
import { oneOf, readOptions } from '../../core/options.js';
import { createDice, seedState } from '../../core/random.js';
import { orThrow } from '../../core/result.js';
import { apply } from '../rules/apply.js';
import type { Level } from '../rules/rulebook.js';
import type { Action, Game } from '../rules/types.js';
import { Judge, type Style } from './judge.js';
import { cellOf, linesOf, Maze, walkTo } from './maze.js';
import { DEPTH, findRoute } from './solve.js';
import { Effort, finish, type Thought } from './thought.js';

export const STYLES: Record<Level, Style> = {
  easy: { notices: 4, plans: false, blocks: false },
  medium: { notices: 8, plans: true, blocks: false },
  hard: { notices: 28, plans: true, blocks: true },
};

const LEVEL = { ...oneOf(...Object.keys(STYLES)), fallback: undefined };

/** The rotations and the push, or else the walk. */
function* thinkHalfTurn(game: Game, level: Level, effort: Effort): Thought<Action[]> {
  const hasPushed = game.phase === 'move';
  if (level === 'hard' && game.players.length === 1) {
    const route = yield* findRoute(game, DEPTH, effort);
    if (route) return hasPushed ? route[0] : route[0].slice(0, -1);
  }
  const style = STYLES[level];
  const lines = linesOf(game);
  const maze = Maze.of(game, lines);
  const judge = new Judge(game, style, lines, effort);
  const pawn = cellOf(game.players[game.turn].at);
  if (hasPushed) return [walkTo((yield* judge.bestStop(maze, pawn)).cell)];

  const dice = createDice(seedState(`${game.turnsPlayed} ${maze.tiles}`));
  const allowed = dice.shuffle(lines.filter((line) => line !== maze.forbidden));
  const after = new Maze();
  let best = { score: -Infinity, actions: [] as Action[] };
  for (const line of allowed.slice(0, style.notices)) {
    for (const sides of maze.orientations) {
      after.push(maze, line, sides);
      let { score } = yield* judge.bestStop(after, line.carries[pawn]);
      if (style.blocks && score > best.score) score -= yield* judge.danger(after, line);
      if (score > best.score) best = { score, actions: maze.actionsFor(line, sides) };
    }
  }
  return best.actions;
}

/** `chooseTurn` in short slices, for a page that must stay responsive. */
export function* think(game: Game, level: Level): Thought<Action[]> {
  orThrow(readOptions({ level: LEVEL }, { level }));
  if (game.phase === 'over') return [];
  const effort = new Effort();
  const actions = yield* thinkHalfTurn(game, level, effort);
  if (game.phase === 'move') return actions;
  const pushed = actions.reduce((now, action) => orThrow(apply(now, action)).game, game);
  return [...actions, ...(yield* thinkHalfTurn(pushed, level, effort))];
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
