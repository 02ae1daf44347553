// How much faster is `solve` than a plain search through the rules? Prints a Markdown table, and
// fails if any route differs in length or the ratio is under its target.
//
//   npm run bench:search
import { range } from '../../src/core/grid.js';
import { newGame, solve, type Game } from '../../src/labyrinthe/core.js';
import { playTurn } from './maze-table.js';
import { fewestTurns } from './plain-search.js';

const GAMES = 30;
const TARGET = 20;
const MOST_TURNS = 5;

/** The positions of a solo game in which a new target has just come up. */
function positionsOf(seed: string): Game[] {
  const positions = [];
  for (let game = newGame({ seed, players: 1 }); game.phase !== 'over';) {
    positions.push(game);
    const route = solve(game);
    if (!route) throw new Error(`No route in game "${seed}".`);
    game = playTurn(game, route.flat());
  }
  return positions;
}

type Timing = { lengths: (number | null | undefined)[]; milliseconds: number };

/** Processor time, which other programs on the machine disturb less than they do the clock. */
function timed(positions: Game[], search: (game: Game) => number | null | undefined): Timing {
  const start = process.cpuUsage();
  const lengths = positions.map(search);
  const { user, system } = process.cpuUsage(start);
  return { lengths, milliseconds: (user + system) / 1000 / positions.length };
}

const plain = (game: Game): number | null => fewestTurns(game, MOST_TURNS);
const compact = (game: Game): number | undefined => solve(game)?.length;

const positions = range(GAMES).flatMap((index) => positionsOf(`bench ${index}`));
// Both are warmed up on other positions.
const warmUp = range(5).flatMap((index) => positionsOf(`warm-up ${index}`));
for (const search of [plain, compact]) warmUp.forEach(search);

console.log('| Route | Positions | Plain search, ms each | `solve`, ms each | Ratio |');
console.log('| --- | --: | --: | --: | --: |');
const printRow = (name: string, count: number, slow: number, fast: number): void =>
  console.log(
    `| ${name} | ${count} | ${slow.toFixed(2)} | ${fast.toFixed(2)} | ${(slow / fast).toFixed(0)} × |`,
  );

const total = { slow: 0, fast: 0 };
for (let turns = 1; turns <= MOST_TURNS; turns++) {
  const group = positions.filter((game) => compact(game) === turns);
  if (!group.length) continue;
  const fast = timed(group, compact);
  const slow = timed(group, plain);
  if (slow.lengths.some((length) => length !== turns)) {
    throw new Error(`The plain search disagrees with solve on a route of ${turns} turns.`);
  }
  printRow(
    `${turns} turn${turns > 1 ? 's' : ''}`,
    group.length,
    slow.milliseconds,
    fast.milliseconds,
  );
  total.slow += (slow.milliseconds * group.length) / positions.length;
  total.fast += (fast.milliseconds * group.length) / positions.length;
}
printRow('all', positions.length, total.slow, total.fast);

const met = total.slow >= TARGET * total.fast;
console.log(
  `\nAll routes have the same length. The target of ${TARGET} × is ${met ? 'met' : 'MISSED'}.`,
);
if (!met) process.exitCode = 1;
