// Other players change the board between two turns of a bot, so a long plan is worth little. A bot
// scores the position after its own push, by what one more push could do for it and for its rivals.
import type { Game } from '../rules/types.js';
import { ALL_SIDES, cellOf, CELLS, Maze, ROW, type Line } from './maze.js';
import { goalOf, isGoal, Region, type Goal } from './region.js';
import type { Effort, Thought } from './thought.js';

/** What sets the levels apart. */
export interface Style {
  /** Out of 12 pushes, how many it considers. */
  notices: number;
  /** Whether it prepares its next push, or only walks towards its target. */
  plans: boolean;
  blocks: boolean;
}

export const W = {
  collect: 100,
  chance: 10,
  chanceHalf: 3,
  dist: 1,
  threat: 20,
  threatHalf: 0.5,
  later: 0.3,
  win: 10,
  lead: 1.3,
  fade: 15,
};

interface Rival {
  pawn: Region;
  goal: Goal;
  weight: number;
}

/** Grows from 0 towards 1, and is a half at `half`. */
const saturate = (count: number, half: number): number => count / (count + half);

const distance = (a: number, b: number): number =>
  Math.abs(Math.floor(a / ROW) - Math.floor(b / ROW)) + Math.abs((a % ROW) - (b % ROW));

export class Judge {
  readonly goal: Goal;
  readonly next = new Maze();
  readonly region = new Region();
  readonly pawn = new Region();

  constructor(
    readonly game: Game,
    readonly style: Style,
    readonly lines: Line[],
    readonly effort: Effort,
  ) {
    this.goal = goalOf(game, game.turn);
  }

  goals(maze: Maze): Region {
    const region = this.region.clear();
    for (let cell = ROW; cell < CELLS - ROW; cell++) {
      if (isGoal(maze, this.goal, cell)) region.add(cell);
    }
    return region;
  }

  *bestStop(maze: Maze, from: number): Thought<{ cell: number; score: number }> {
    const { next, lines, effort, goal } = this;
    const cells = this.region.clear().add(from).spread(maze).list();
    effort.positions += 4;
    const prize = cells.find((cell) => isGoal(maze, goal, cell));
    if (prize) return { cell: prize, score: W.collect * (goal.home ? 100 : 1) };
    const ways = cells.map(() => 0);
    for (const line of this.style.plans ? lines : []) {
      if (line === maze.forbidden) continue;
      for (const sides of maze.orientations) {
        next.push(maze, line, sides);
        const joined = this.goals(next).spread(next);
        effort.positions += 2;
        for (let i = 0; i < cells.length; i++)
          if (joined.has(line.carries[cells[i]])) ways[i] += 4 / maze.orientations.length;
      }
      if (effort.needsPause()) yield;
    }
    const targets = this.goals(maze).list();
    const scores = cells.map(
      (cell, index) =>
        W.chance * saturate(ways[index], W.chanceHalf) -
        W.dist *
          Math.min(targets.length ? 12 : 4, ...targets.map((target) => distance(cell, target))),
    );
    const score = Math.max(...scores);
    return { cell: cells[scores.indexOf(score)], score };
  }

  *danger(maze: Maze, pushed: Line): Thought<number> {
    const { game, next, region, effort } = this;
    const { players, turn, options } = game;
    let danger = 0;
    for (let wait = 1; wait < players.length; wait++) {
      const seat = (turn + wait) % players.length;
      const { cards, at } = players[seat];
      if (options.targets === 'secret' && cards.length) continue;
      const goal = goalOf(game, seat);
      const pawn = this.pawn.clear().add(pushed.carries[cellOf(at)]);
      let ways = 0;
      for (const line of this.lines) {
        if (line === maze.forbidden) continue;
        effort.positions++;
        next.push(maze, line, ALL_SIDES);
        if (!region.follow(pawn, line, next).holds(goal)) continue;
        for (const sides of maze.orientations) {
          effort.positions++;
          next.push(maze, line, sides);
          if (region.follow(pawn, line, next).holds(goal)) ways += 4 / maze.orientations.length;
        }
      }
      if (effort.needsPause()) yield;
      danger +=
        W.threat *
        (wait === 1 ? saturate(ways, W.threatHalf) : W.later * saturate(ways, 4)) *
        (cards.length ? 1 : W.win);
    }
    return danger;
  }
}
export type { Rival };
