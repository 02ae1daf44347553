// The maze's chapters. A line is a sequence of as many pushes as par, each an arrow and a way of
// turning the spare. It succeeds if some walks between the pushes then reach the treasure.
import { makeGrid, range, sameSquare, type Square } from '../../src/core/grid.js';
import type { Dice } from '../../src/core/random.js';
import { finish } from '../../src/core/thought.js';
import {
  ALL_SIDES,
  cellOf,
  linesOf,
  Maze,
  pushesFrom,
  type Line,
} from '../../src/labyrinthe/bots/maze.js';
import { goalOf, Region } from '../../src/labyrinthe/bots/region.js';
import { Search } from '../../src/labyrinthe/bots/search.js';
import { makeSetup } from '../../src/labyrinthe/rules/notation.js';
import { reachable } from '../../src/labyrinthe/rules/reach.js';
import { newGame } from '../../src/labyrinthe/rules/set-up.js';
import { TREASURES } from '../../src/labyrinthe/rules/tiles.js';
import type { Game, Size } from '../../src/labyrinthe/rules/types.js';
import type { Chapter } from './choose.js';

/** One push, for a pawn that stands on a cell. */
interface Move {
  before: Maze;
  line: Line;
  sides: number;
  cell: number;
  /** Where the pawn would be had it not walked yet. */
  unwalked: number;
  /** The bit of the treasure sought. */
  treasure: number;
}

/** Tells whether a move uses an idea. */
type Idea = (move: Move) => boolean;

const IDEAS = {
  turn: ({ before, sides }) => sides !== (before.spare & ALL_SIDES),
  ride: ({ line, cell }) => line.cells.includes(cell),
  wrap: ({ line, cell }) => line.cells.at(-1) === cell,
  fetch: ({ before, treasure }) => (before.spare & treasure) !== 0,
  walk: ({ cell, unwalked }) => cell !== unwalked,
} satisfies Record<string, Idea>;

const parOf = ({ options }: Game): number => options.puzzle?.par ?? 0;

/** Whether some line reaches the treasure at par with no move that uses an idea. */
function winsWithout(game: Game, usesIdea: Idea): boolean {
  const lines = linesOf(game);
  const goal = goalOf(game, 0);
  const par = parOf(game);
  const mazes = [Maze.of(game, lines), ...range(par).map(() => new Maze())];
  const regions = mazes.map(() => new Region());

  function wins(depth: number, unwalked: number): boolean {
    if (depth === par) return regions[depth].holds(goal);
    const [before, cells] = [mazes[depth], regions[depth].list()];
    return pushesFrom(before, lines).some(({ line, sides }) => {
      const region = regions[depth + 1].clear();
      for (const cell of cells) {
        const move = { before, line, sides, cell, unwalked, treasure: goal.treasures };
        if (!usesIdea(move)) region.add(line.carries[cell]);
      }
      if (!region.size) return false;
      mazes[depth + 1].push(before, line, sides);
      region.spread(mazes[depth + 1]);
      return wins(depth + 1, line.carries[unwalked]);
    });
  }
  const start = cellOf(game.players[0].at);
  regions[0].add(start);
  return wins(0, start);
}

/** How many sequences of so many pushes there are. */
function countLines(before: Maze, lines: Line[], pushes: number): number {
  const firsts = pushesFrom(before, lines);
  if (pushes === 1) return firsts.length;
  const after = new Maze();
  return firsts.reduce((sum, { line, sides }) => {
    after.push(before, line, sides);
    return sum + countLines(after, lines, pushes - 1);
  }, 0);
}

function shareOf(setup: string): number {
  const game = newGame({ setup });
  const [lines, par] = [linesOf(game), parOf(game)];
  const successes = finish(new Search(game, par).count(par, Infinity));
  return successes / countLines(Maze.of(game, lines), lines, par);
}

/** Rows plus columns from the pawn to the treasure, so that the solution has a walk to it. */
const NEAREST = 3;

/** A dealt board with the pawn and one treasure anywhere, if that takes exactly `par` turns. */
function drawPuzzle(dice: Dice, size: number, par: number): string | null {
  const target: Square = [dice.below(size), dice.below(size)];
  // Three turns are seldom needed by a pawn that can ride from the start.
  const place = (): number => (par < 3 ? dice.below(size) : 2 * dice.below((size + 1) / 2));
  const at: Square = [place(), place()];
  if (Math.abs(at[0] - target[0]) + Math.abs(at[1] - target[1]) < NEAREST) return null;
  const dealt = newGame({ seed: `${dice.below(2 ** 30)}`, size: size as Size, players: 1 });
  if (reachable(dealt.board, at).some((square) => sameSquare(square, target))) return null;

  const card = dice.below(TREASURES);
  const board = makeGrid(size, (square) => ({
    open: dealt.board[square[0]][square[1]].open,
    treasure: sameSquare(square, target) ? card : null,
  }));
  const spare = { open: dealt.spare.open, treasure: null };
  const setup = makeSetup({ board, spare, players: [{ at, cards: [card] }], par });
  const search = new Search(newGame({ setup }), par);
  const fewest = range(par + 1).find((pushes) => finish(search.count(pushes, 1)));
  return fewest === par ? setup : null;
}

function chapter(
  par: number,
  sizes: number[],
  shares: Chapter['shares'],
  needsIdea: (game: Game) => boolean,
): Chapter {
  return {
    sizes,
    shares,
    shareOf,
    draw: (dice, size) => drawPuzzle(dice, size, par),
    needsIdea: (setup) => needsIdea(newGame({ setup })),
  };
}

/** The idea is needed, and those of later chapters are not. */
const needs =
  (idea: Idea, ...later: Idea[]) =>
  (game: Game): boolean =>
    !winsWithout(game, idea) && winsWithout(game, (move) => later.some((uses) => uses(move)));

const { turn, ride, wrap, fetch, walk } = IDEAS;

export const MAZE_CHAPTERS: Chapter[] = [
  // No treasure is in reach before the push, so each of these needs the right one.
  chapter(1, [5, 5, 5, 5, 5, 5, 5, 7, 7, 7], [0.3, 0.1], (game) =>
    winsWithout(game, (move) => turn(move) || ride(move)),
  ),
  chapter(1, [5, 5, 5, 7, 7, 5, 5, 7, 7, 7], [0.1, 0.02], needs(turn, ride)),
  chapter(2, [5, 5, 5, 5, 5, 7, 7, 7, 7, 7], [0.02, 0.011], needs(ride, wrap, fetch)),
  chapter(2, [5, 5, 5, 7, 7, 7, 7, 7, 7, 7], [0.011, 0.006], needs(wrap, fetch)),
  chapter(2, [5, 7, 7, 7, 5, 5, 7, 7, 7, 7], [0.006, 0.0016], needs(fetch)),
  chapter(3, [7, 9, 9, 9, 9, 9, 9, 9, 9, 9], [0.001, 0.0001], needs(walk)),
];
