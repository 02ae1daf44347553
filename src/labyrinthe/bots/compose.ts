// Writes the book of puzzles, ahead of time: no widget loads this file. For each board in turn it
// counts the sequences of pushes that reach each treasure, and keeps the best puzzle, if any.
import { range } from '../../core/grid.js';
import { newGame } from '../rules/set-up.js';
import { TREASURES } from '../rules/tiles.js';
import type { Game, Par } from '../rules/types.js';
import { cellOf, linesOf, Maze, pushesFrom, treasureBit } from './maze.js';
import { BLANK, boardSeed, FIRST_LETTER } from './puzzles.js';
import { Region } from './region.js';
import { solve } from './solve.js';

/** The share of all sequences that may solve a puzzle: neither a needle in hay nor a matter of luck. */
const RAREST = 1 / 400;
const COMMONEST = 1 / 12;
/** Rows plus columns from the start, so that the solution has a walk worth watching. */
const NEAREST = 3;

/** By treasure: the share of the sequences of `par` pushes after which it is in reach. */
function sharesOf(game: Game, par: Par): number[] {
  const lines = linesOf(game);
  const mazes = [Maze.of(game, lines), ...range(par).map(() => new Maze())];
  const regions = mazes.map(() => new Region());
  const hits = range(TREASURES).fill(0);
  let sequences = 0;

  function explore(depth: number): void {
    for (const { line, sides } of pushesFrom(mazes[depth], lines)) {
      mazes[depth + 1].push(mazes[depth], line, sides);
      const { contents } = regions[depth + 1].follow(regions[depth], line, mazes[depth + 1]);
      if (depth + 1 < par) {
        explore(depth + 1);
        continue;
      }
      sequences++;
      for (let treasure = 0; treasure < TREASURES; treasure++) {
        if (contents & treasureBit(treasure)) hits[treasure]++;
      }
    }
  }
  regions[0].add(cellOf(game.players[0].at));
  explore(0);
  return hits.map((count) => count / sequences);
}

/** The rarest fair treasure that `solve` reaches in exactly `par` turns. */
function bestTreasure(seed: string, par: Par): number | undefined {
  const game = newGame({ seed, players: 1 });
  const candidates = game.board
    .flatMap((tiles, row) => tiles.filter((_, column) => row + column >= NEAREST))
    .flatMap(({ treasure }) => treasure ?? [])
    .filter((treasure) => {
      const players = [{ ...game.players[0], cards: [treasure] }];
      return solve({ ...game, players })?.length === par;
    });
  if (!candidates.length) return undefined;
  const shares = sharesOf(game, par);
  return candidates
    .filter((treasure) => shares[treasure] >= RAREST && shares[treasure] <= COMMONEST)
    .sort((a, b) => shares[a] - shares[b])[0];
}

/** The book's entry for a par: a letter for each board, until it holds so many puzzles. */
export function compose(par: Par, puzzles: number): string {
  let letters = '';
  for (let found = 0; found < puzzles;) {
    const treasure = bestTreasure(boardSeed(par, letters.length), par);
    letters += treasure === undefined ? BLANK : String.fromCharCode(FIRST_LETTER + treasure);
    if (treasure !== undefined) found++;
  }
  return letters;
}
