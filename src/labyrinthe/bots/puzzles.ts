// A puzzle is an ordinary board and one of its treasures. Random pushes show which treasures can be
// reached in par turns, and how seldom; the solver then proves that fewer turns will not do.
import { range } from '../../core/grid.js';
import { readOptions, readSeed } from '../../core/options.js';
import { createDice, seedState } from '../../core/random.js';
import { orThrow } from '../../core/result.js';
import { PAR } from '../rules/options.js';
import { newGame } from '../rules/set-up.js';
import { TREASURES } from '../rules/tiles.js';
import type { Game, Par } from '../rules/types.js';
import { cellOf, linesOf, Maze, treasureBit } from './maze.js';
import { Region } from './region.js';
import { findRoute } from './solve.js';
import { finish } from './thought.js';

const PUZZLE_OPTIONS = { par: { ...PAR, fallback: undefined } };

const TRIALS = 150;
/** A treasure that more trials than this stumble on is no puzzle. */
const MOST_HITS = 15;

/** The treasures that random pushes seldom open a way to in `par` turns, rarest first. */
function rareTreasures(game: Game, par: Par): number[] {
  const dice = createDice(seedState(game.seed));
  const lines = linesOf(game);
  const mazes = [Maze.of(game, lines), ...range(par).map(() => new Maze())];
  const regions = mazes.map(() => new Region());
  regions[0].add(cellOf(game.players[0].at));
  const finds = range(TRIALS).map(() => {
    for (let turn = 0; turn < par; turn++) {
      const maze = mazes[turn];
      let line;
      do line = dice.pick(lines);
      while (line === maze.forbidden);
      mazes[turn + 1].push(maze, line, dice.pick(maze.orientations));
      regions[turn + 1].follow(regions[turn], line, mazes[turn + 1]);
    }
    return regions[par].contents;
  });
  const hits = range(TREASURES).map(
    (treasure) => finds.filter((found) => found & treasureBit(treasure)).length,
  );
  return range(TREASURES)
    .filter((treasure) => hits[treasure] > 0 && hits[treasure] <= MOST_HITS)
    .sort((a, b) => hits[a] - hits[b]);
}

/**
 * A game for one player, with one treasure that takes exactly `par` turns to reach. Its `seed` and
 * `options` rebuild it through `newGame`, with no search.
 *
 * @throws RangeError for a bad option, naming it and what it accepts.
 * @example
 * const puzzle = newPuzzle({ seed: 'owl', par: 2 });
 * console.log(solve(puzzle)?.length); // 2
 */
export function newPuzzle(given: { seed?: string; par: Par }): Game {
  const { seed } = orThrow(readSeed(PUZZLE_OPTIONS, given));
  orThrow(readOptions(PUZZLE_OPTIONS, given));
  const { par } = given;
  for (let attempt = 0; ; attempt++) {
    const board = newGame({ seed: `${seed}/${par}.${attempt}`, players: 1 });
    for (const treasure of rareTreasures(board, par)) {
      const players = [{ ...board.players[0], cards: [treasure] }];
      if (!finish(findRoute({ ...board, players }, par - 1))) {
        return newGame({ seed: board.seed, players: 1, puzzle: { par, treasure } });
      }
    }
  }
}
