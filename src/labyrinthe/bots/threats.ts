// A push changes the board for everyone, so the hard bot counts what it leaves open to its rivals.
// Bots that always did so would block each other for ever. This one leaves alone any rival who has
// fallen behind the pace of a close game.
import type { Effort, Thought } from '../../core/thought.js';
import type { Game } from '../rules/types.js';
import { ALL_SIDES, cellOf, Maze, type Line } from './maze.js';
import { likelihood } from './prospects.js';
import { goalOf, goalsLeft, Region, type Goal } from './region.js';

/** Scores, on the scale of prospects.ts, for leaving a way open to the next player or a later one. */
const NEXT = { weight: 20, even: 0.5 };
const LATER = { weight: 12, even: 4 };
/** How many times worse it is if that way wins the game. */
const WIN = 5;
/** Added to the goals that each player has left, so that a small lead counts for little. */
const LEAD_DAMPING = 3;

/** The pace of a close game: so many rounds for a first treasure, and so many for each other. */
const FIRST_ROUNDS = 4;
const ROUNDS_EACH = 2.5;

interface Rival {
  pawn: number;
  goal: Goal;
  /** What it costs to leave this rival sure to score. */
  weight: number;
  /** The number of open ways that costs half of that. */
  even: number;
}

/** The other players who are worth blocking, and whose goal the player to act may know. */
function rivalsOf(game: Game): Rival[] {
  const { options, players, turn, turnsPlayed } = game;
  return players.flatMap(({ at, cards, found }, seat) => {
    const isSecret = options.targets === 'secret' && cards.length > 0;
    const isBehind = turnsPlayed / players.length >= FIRST_ROUNDS + ROUNDS_EACH * found.length;
    if (seat === turn || isSecret || isBehind) return [];
    const left = goalsLeft(game, seat);
    const urgency =
      ((left === 1 ? WIN : 1) * (goalsLeft(game, turn) + LEAD_DAMPING)) / (left + LEAD_DAMPING);
    const { weight, even } = seat === (turn + 1) % players.length ? NEXT : LATER;
    return { pawn: cellOf(at), goal: goalOf(game, seat), weight: weight * urgency, even };
  });
}

/** Judges what a push gives away. */
export class Threats {
  readonly #rivals: Rival[];
  readonly #lines: Line[];
  readonly #effort: Effort;
  readonly #next = new Maze();
  readonly #region = new Region();

  constructor(game: Game, lines: Line[], effort: Effort) {
    this.#rivals = rivalsOf(game);
    this.#lines = lines;
    this.#effort = effort;
  }

  /** What to take off the score of the push along `pushed` that made `maze`. */
  *cost(maze: Maze, pushed: Line): Thought<number> {
    let cost = 0;
    for (const { pawn, goal, weight, even } of this.#rivals) {
      const ways = this.#countWays(maze, pushed.carries[pawn], goal);
      cost += weight * likelihood(ways, even);
      if (this.#effort.spend(this.#lines.length + ways)) yield;
    }
    return cost;
  }

  /** How many pushes take a pawn to its goal, counting all four quarter turns of the spare. */
  #countWays(maze: Maze, pawn: number, goal: Goal): number {
    const opens = (line: Line, sides: number): boolean => {
      this.#next.push(maze, line, sides);
      return this.#region.clear().add(line.carries[pawn]).spread(this.#next).holds(goal);
    };
    let ways = 0;
    for (const line of this.#lines) {
      if (line === maze.forbidden || !opens(line, ALL_SIDES)) continue;
      for (const sides of maze.orientations) if (opens(line, sides)) ways++;
    }
    return (ways * 4) / maze.orientations.length;
  }
}
