// Writes the book of puzzles, ahead of time: no widget loads this file. For each board in turn it
// counts the sequences of pushes that reach each treasure, and keeps the best puzzle, if any.
import { range } from '../../core/grid.js';
import { finish } from '../../core/thought.js';
import { newGame } from '../rules/set-up.js';
import { TREASURES } from '../rules/tiles.js';
import type { Game, Par, Size } from '../rules/types.js';
import { cellOf, linesOf, Maze, pushesFrom, treasureBit } from './maze.js';
import { boardSeed, FIRST_LETTER } from './puzzles.js';
import { Region } from './region.js';
import { Search } from './search.js';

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

/** The rarest fair treasure that takes exactly `par` turns to reach. */
function bestTreasure(seed: string, size: Size, par: Par): number | undefined {
  const game = newGame({ seed, size, players: 1 });
  const candidates = game.board
    .flatMap((tiles, row) => tiles.filter((_, column) => row + column >= NEAREST))
    .flatMap(({ treasure }) => treasure ?? [])
    .filter((treasure) => {
      const players = [{ ...game.players[0], cards: [treasure] }];
      const search = new Search({ ...game, players }, par);
      return range(par + 1).find((pushes) => finish(search.count(pushes, 1))) === par;
    });
  if (!candidates.length) return undefined;
  const shares = sharesOf(game, par);
  return candidates
    .filter((treasure) => shares[treasure] >= RAREST && shares[treasure] <= COMMONEST)
    .sort((a, b) => shares[a] - shares[b])[0];
}

/** The book's entry for a size and a par, with so many puzzles. */
export function compose(size: Size, par: Par, puzzles: number): string {
  const pages: string[] = [];
  for (let board = 0, skipped = 0; pages.length < puzzles; board++) {
    const treasure = bestTreasure(boardSeed(par, board), size, par);
    if (treasure === undefined) {
      skipped++;
      continue;
    }
    pages.push(`${skipped || ''}${String.fromCharCode(FIRST_LETTER + treasure)}`);
    skipped = 0;
  }
  return pages.join('');
}
