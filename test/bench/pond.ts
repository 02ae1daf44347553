// Is the pond a game of skill? Prints how often three simulated players win, as Markdown, and
// fails if `fair` does not part the careful player from the blind one.
//
//   npm run bench:pond [-- games a cell]
import { range } from '../../src/core/grid.js';
import { newGame, type RuleSet } from '../../src/grenouilloland/core.js';
import { playGame, type Player } from './pond-game.js';
import { planner } from './pond-planner.js';
import { blind, foresight } from './pond-players.js';

const GAMES = Number(process.argv[2] ?? 500);
const RULE_SETS: RuleSet[] = ['classic', 'fair', 'easy'];
const SIZES = [5, 8, 12, 20];
const SPEEDS = [2, 4, 8];
const PLAYERS = { blind, foresight, planner };

if (!Number.isInteger(GAMES) || GAMES < 1) {
  throw new RangeError(
    `The number of games must be a whole number from 1, not ${process.argv[2]}.`,
  );
}

function percentWon(player: Player, rules: RuleSet, size: number, hops: number): number {
  const wins = range(GAMES).filter((index) => {
    const start = newGame({ seed: `bench ${index}`, rules, size });
    return playGame(player, start, hops).game.outcome === 'won';
  });
  return (100 * wins.length) / GAMES;
}

const percent = (value: number): string => `${value.toFixed(1)}%`;
const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

console.log(`Games won by simulated players, of ${GAMES} a cell.`);
for (const rules of RULE_SETS) {
  console.log(`\n#### \`${rules}\`\n`);
  printRow('Player', 'Hops a second', ...SIZES.map((size) => `N = ${size}`));
  printRow('---', '--:', ...SIZES.map(() => '--:'));
  for (const [name, player] of Object.entries(PLAYERS)) {
    for (const hops of SPEEDS) {
      printRow(name, hops, ...SIZES.map((size) => percent(percentWon(player, rules, size, hops))));
    }
  }
}

console.log('\n#### Targets: `fair`, 4 hops a second\n');
printRow('Player', 'N', 'Target', 'Won', 'Met');
printRow('---', '--:', '---', '--:', '---');
const TARGETS = [
  { name: 'planner', target: '98% or more', isMet: (won: number) => won >= 98 },
  { name: 'blind', target: 'under 5%', isMet: (won: number) => won < 5 },
] as const;
for (const { name, target, isMet } of TARGETS) {
  for (const size of [8, 12]) {
    const won = percentWon(PLAYERS[name], 'fair', size, 4);
    printRow(name, size, target, percent(won), isMet(won) ? 'yes' : '**no**');
    if (!isMet(won)) process.exitCode = 1;
  }
}
