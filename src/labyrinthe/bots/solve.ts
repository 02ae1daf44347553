// Iterative deepening: every sequence of one push, then of two, and so on. The first route found is
// therefore a shortest one, and the search needs memory for one sequence only.
import { range } from '../../core/grid.js';
import type { Action, Game } from '../rules/types.js';
import { ALL_SIDES, cellOf, linesOf, Maze, walkTo, type Line } from './maze.js';
import { goalOf, isGoal, Region, type Goal } from './region.js';
import { Effort, finish, type Thought } from './thought.js';

/** The most pushes that `solve` looks ahead. */
const DEPTH = 5;

/** A position in the sequence being tried, and the push being tried from it. */
interface Ply {
  maze: Maze;
  region: Region;
  line: number;
  orientation: number;
}

/** Fills `plies` with a sequence of exactly `pushes` pushes that opens a way, if there is one. */
function* findPushes(
  plies: Ply[],
  pushes: number,
  lines: Line[],
  goal: Goal,
  effort: Effort,
): Thought<boolean> {
  // A stack in place of recursion, which would make a generator for each position.
  let depth = 0;
  plies[0].line = 0;
  plies[0].orientation = -1;
  while (depth >= 0) {
    const ply = plies[depth];
    if (ply.line === lines.length) {
      depth--;
      continue;
    }
    const line = lines[ply.line];
    const next = plies[depth + 1];
    const isLast = depth === pushes - 1;
    const { orientations } = ply.maze;
    // If a spare open on all sides would not do for the last push, no way of turning it will.
    const isHopeless =
      line === ply.maze.forbidden ||
      (isLast && ply.orientation < 0 && !play(ply, line, ALL_SIDES, next).holds(goal));
    if (isHopeless || ++ply.orientation === orientations.length) {
      ply.line++;
      ply.orientation = -1;
    } else {
      const region = play(ply, line, orientations[ply.orientation], next);
      if (isLast && region.holds(goal)) return true;
      if (!isLast) {
        depth++;
        next.line = 0;
        next.orientation = -1;
      }
    }
    if (effort.spend(1)) yield;
  }
  return false;
}

function play(from: Ply, line: Line, sides: number, into: Ply): Region {
  into.maze.push(from.maze, line, sides);
  return into.region.follow(from.region, line, into.maze);
}

/** Works back from the goal, to find where each turn must stop for the next to succeed. */
function traceRoute(plies: Ply[], pushes: number, lines: Line[], goal: Goal): Action[][] {
  const last = plies[pushes];
  let stop = last.region.list().find((cell) => isGoal(last.maze, goal, cell))!;
  const turns: Action[][] = [];
  for (let depth = pushes - 1; depth >= 0; depth--) {
    const { maze, region, line, orientation } = plies[depth];
    turns.unshift([...maze.actionsFor(lines[line], maze.orientations[orientation]), walkTo(stop)]);
    const joined = new Region().add(stop).spread(plies[depth + 1].maze);
    stop = region.list().find((cell) => joined.has(lines[line].carries[cell]))!;
  }
  return [[walkTo(stop)], ...turns];
}

/** `solve` in slices. */
export function* findRoute(game: Game): Thought<Action[][] | null> {
  if (game.phase === 'over') return null;
  const lines = linesOf(game);
  const goal = goalOf(game, game.turn);
  const plies = range(DEPTH + 1).map((index): Ply => ({
    maze: index ? new Maze() : Maze.of(game, lines),
    region: new Region(),
    line: 0,
    orientation: -1,
  }));
  const effort = new Effort();
  const { maze, region } = plies[0];
  const hasPushed = game.phase === 'move';
  region.add(cellOf(game.players[game.turn].at));
  if (hasPushed && region.spread(maze).holds(goal)) return traceRoute(plies, 0, lines, goal);
  for (let pushes = 1; pushes <= DEPTH; pushes++) {
    if (yield* findPushes(plies, pushes, lines, goal, effort)) {
      return traceRoute(plies, pushes, lines, goal).slice(hasPushed ? 0 : 1);
    }
  }
  return null;
}

/**
 * The fewest turns that take the player to act to their current target if nobody else moved, as a
 * list of actions each. After the push, the first list is only the walk that ends this turn.
 * A puzzle's par is ignored.
 *
 * @returns `null` if the game is over, or if five more pushes are not enough.
 * @example
 * const route = solve(newGame({ seed: 'owl', players: 1 }));
 * console.log(route?.length, route?.[0]);
 */
export const solve = (game: Game): Action[][] | null => finish(findRoute(game));
