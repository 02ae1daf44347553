// Other players change the board between two turns of a bot, so a long plan is worth little. A bot
// imagines a few sets of pushes that they might make, and stops where it is most often left one
// push from its goal.
import { range } from '../../core/grid.js';
import type { Dice } from '../../core/random.js';
import type { Effort, Thought } from '../../core/thought.js';
import type { Game } from '../rules/types.js';
import { ALL_SIDES, CELLS, Maze, ROW, type Line } from './maze.js';
import { goalOf, goalsLeft, isGoal, Region, type Goal } from './region.js';

/** The pushes of the other players, in order. `orientation` picks among the ways a spare can lie. */
type Future = { line: Line; orientation: number }[];

interface Stop {
  cell: number;
  score: number;
}

/** Scores: for a treasure now, for one sure to come next turn, and for each step nearer to it. */
const TREASURE = 100;
const NEXT_TURN = 40;
const STEP = 0.5;
/** One way open is most of what a bot needs: more add less and less. */
const EVEN_WAYS = 0.5;

/** From 0 towards 1 as the ways to a goal grow, and a half at `even`. */
export const likelihood = (ways: number, even: number): number => ways / (ways + even);

/** Stands for the spare among cells. It is in the wall, so no passage leads from it. */
const ON_SPARE = 1;
/** How far off a treasure on the spare is taken to be. */
const SPARE_DISTANCE = 4;

const distance = (a: number, b: number): number =>
  Math.abs(Math.floor(a / ROW) - Math.floor(b / ROW)) + Math.abs((a % ROW) - (b % ROW));

/** Where a push takes a treasure. Unlike a pawn, it leaves the board with its tile. */
function slide({ cells, carries }: Line, cell: number): number {
  if (cell === ON_SPARE) return cells[0];
  return carries[cell] === cells[0] ? ON_SPARE : carries[cell];
}

/** Judges where the player to act should stop. */
export class Prospects {
  readonly #goal: Goal;
  readonly #wins: boolean;
  readonly #futures: Future[];
  readonly #lines: Line[];
  readonly #effort: Effort;
  readonly #imagined = new Maze();
  readonly #next = new Maze();
  readonly #region = new Region();

  constructor(game: Game, lines: Line[], effort: Effort, dice: Dice, futures: number) {
    this.#goal = goalOf(game, game.turn);
    this.#wins = goalsLeft(game, game.turn) === 1;
    this.#futures = range(futures).map(() =>
      game.players.slice(1).map(() => ({ line: dice.pick(lines), orientation: dice.below(4) })),
    );
    this.#lines = lines;
    this.#effort = effort;
  }

  /** The best cell within reach of `pawn`, once the push is made. */
  *bestStop(maze: Maze, pawn: number): Thought<Stop> {
    const goal = this.#goal;
    const stops = this.#region.clear().add(pawn).spread(maze).list();
    const goals = maze.spare & goal.treasures ? [ON_SPARE] : [];
    for (let cell = ROW; cell < CELLS; cell++) if (isGoal(maze, goal, cell)) goals.push(cell);
    if (this.#effort.spend(4)) yield;

    const prize = stops.find((cell) => goals.includes(cell));
    if (prize) return { cell: prize, score: this.#wins ? Infinity : TREASURE };
    const scores = stops.map(
      (cell) =>
        -STEP *
        Math.min(...goals.map((to) => (to === ON_SPARE ? SPARE_DISTANCE : distance(cell, to)))),
    );
    for (const future of this.#futures) {
      this.#countWays(maze, future, stops, goals).forEach((ways, index) => {
        scores[index] += (NEXT_TURN * likelihood(ways, EVEN_WAYS)) / this.#futures.length;
      });
      if (this.#effort.spend(this.#lines.length + future.length)) yield;
    }
    const score = Math.max(...scores);
    return { cell: stops[scores.indexOf(score)], score };
  }

  /** By stop: how many pushes would open a way to a goal, after those of `future`. */
  #countWays(maze: Maze, future: Future, stops: number[], goals: number[]): number[] {
    const { home } = this.#goal;
    for (const { line, orientation } of future) {
      if (line === maze.forbidden) continue;
      this.#imagined.push(maze, line, maze.orientations[orientation % maze.orientations.length]);
      maze = this.#imagined;
      stops = stops.map((cell) => line.carries[cell]);
      goals = goals.map((cell) => slide(line, cell));
    }
    const ways = stops.map(() => 0);
    for (const line of this.#lines) {
      if (line === maze.forbidden) continue;
      // Which spare the bot will hold is a guess, so one open on all sides stands for any.
      this.#next.push(maze, line, ALL_SIDES);
      // One search from the goals answers for all the stops.
      const joined = this.#region.clear();
      for (const cell of goals) joined.add(home || slide(line, cell));
      joined.spread(this.#next);
      for (let index = 0; index < stops.length; index++) {
        if (joined.has(line.carries[stops[index]])) ways[index]++;
      }
    }
    return ways;
  }
}
