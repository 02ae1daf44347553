// How well do Labyrinthe's bots play at each size? Prints a Markdown table, and fails if a game
// does not end or a level is not better than the one below.
//
//   npm run bench:bots:sizes [-- games a cell]
import { range } from '../../src/core/grid.js';
import { newGame, type Game } from '../../src/labyrinthe/core.js';
import { SIZE } from '../../src/labyrinthe/rules/options.js';
import type { Size } from '../../src/labyrinthe/rules/types.js';
import { gamesToPlay, playGame, roundsOf, type Contestant } from './maze-table.js';

const GAMES = gamesToPlay(40);
/** The most that four players can hold at size 5. */
const CARDS = 3;
const MOST_ROUNDS = 300;

/** The seats are rotated. `won` is about the first contestant, wherever it sat. */
function play(size: Size, table: Contestant[]): { won: boolean; rounds: number }[] {
  const players = table.length as Game['options']['players'];
  return range(GAMES).map((index) => {
    const first = index % players;
    const seats = range(players).map((seat) => table[(seat - first + players) % players]);
    const start = newGame({ seed: `bench ${index}`, size, players, cards: CARDS });
    const game = playGame(start, seats, MOST_ROUNDS);
    if (game.phase !== 'over') throw new Error(`"${game.seed}" did not end at size ${size}.`);
    return { won: game.winner === first, rounds: roundsOf(game) };
  });
}

function wins(size: Size, ...table: Contestant[]): string {
  const count = play(size, table).filter(({ won }) => won).length;
  if (count * 2 <= GAMES) process.exitCode = 1;
  return `${((100 * count) / GAMES).toFixed(0)}%`;
}

const meanRounds = (size: Size, ...table: Contestant[]): string =>
  (play(size, table).reduce((sum, { rounds }) => sum + rounds, 0) / GAMES).toFixed(1);

console.log(`Simulated games, ${GAMES} a cell, with ${CARDS} cards each.\n`);
console.log(
  '| Size | `hard` beats the baseline | `hard` beats `medium` | `medium` beats `easy` | Turns alone: `easy` | `medium` | `hard` | Rounds of four `hard` |',
);
console.log(`|${' --: |'.repeat(8)}`);
for (const size of SIZE.values) {
  const cells = [
    wins(size, 'hard', 'baseline'),
    wins(size, 'hard', 'medium'),
    wins(size, 'medium', 'easy'),
    ...(['easy', 'medium', 'hard'] as const).map((level) => meanRounds(size, level)),
    meanRounds(size, 'hard', 'hard', 'hard', 'hard'),
  ];
  console.log(`| ${size} | ${cells.join(' | ')} |`);
}
