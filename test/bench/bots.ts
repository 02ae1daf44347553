// How well do Labyrinthe's bots play? Prints a Markdown table, and fails if a target is missed.
//
//   npm run bench:bots [-- games a row]
import { range } from '../../src/core/grid.js';
import { newGame, type Game, type Options } from '../../src/labyrinthe/core.js';
import { gamesToPlay, playGame, roundsOf, type Contestant } from './maze-table.js';

const GAMES = gamesToPlay(400);
/** A game that is still going by then counts as never ending. */
const MOST_ROUNDS = 300;

/** `won` is about the row's first contestant, wherever it sat. */
type Outcome = { won: boolean; rounds: number; ended: boolean };
type Verdict = { result: string; target: string; met: boolean };
type Measure = (outcomes: Outcome[]) => Verdict;

function play(table: Contestant[], index: number, options: Options): Outcome {
  const players = table.length as Game['options']['players'];
  const first = index % players;
  const seats = range(players).map((seat) => table[(seat - first + players) % players]);
  const start = newGame({ seed: `bench ${index}`, players, cards: 6, ...options });
  const game = playGame(start, seats, MOST_ROUNDS);
  return { won: game.winner === first, rounds: roundsOf(game), ended: game.phase === 'over' };
}

const wins =
  (least: number): Measure =>
  (outcomes) => {
    const percent = (100 * outcomes.filter(({ won }) => won).length) / outcomes.length;
    const error = Math.sqrt((percent * (100 - percent)) / outcomes.length);
    const result = `wins ${percent.toFixed(1)}% ± ${error.toFixed(1)}`;
    return { result, target: `${least}% or more`, met: percent >= least };
  };

const meanTurns =
  (least: number, most: number): Measure =>
  (outcomes) => {
    const mean = outcomes.reduce((sum, { rounds }) => sum + rounds, 0) / outcomes.length;
    const met = mean >= least && mean <= most;
    return { result: `mean ${mean.toFixed(1)} turns`, target: `${least} to ${most}`, met };
  };

const endsWithin =
  (longest: number, median = longest): Measure =>
  (outcomes) => {
    const rounds = outcomes.map((outcome) => outcome.rounds).sort((a, b) => a - b);
    const [middle, most] = [rounds[rounds.length >> 1], rounds[rounds.length - 1]];
    return {
      result: `median ${middle} rounds, longest ${most}`,
      target: `${median < longest ? `median ${median} or fewer, ` : ''}all within ${longest}`,
      met: middle <= median && most <= longest,
    };
  };

/** Counts through the combinations of options, with one to four seats. */
function mixedGame(level: Contestant, index: number): Outcome {
  let rest = index;
  function next<const Value>(...values: Value[]): Value {
    const value = values[rest % values.length];
    rest = Math.floor(rest / values.length);
    return value;
  }
  return play(Array<Contestant>(next(1, 2, 3, 4)).fill(level), index, {
    layout: next('classic', 'random', 'fixed'),
    pushable: next('odd', 'all'),
    reverse: next('forbidden', 'allowed'),
    rules: next('classic', 'junior'),
    targets: next('open', 'secret'),
    orientation: next('random', 'fixed'),
    treasures: next('anywhere', 'off-start', 'fixed'),
  });
}

const table =
  (...seats: Contestant[]) =>
  (index: number): Outcome =>
    play(seats, index, {});

const ROWS: [name: string, game: (index: number) => Outcome, measure: Measure][] = [
  ['`hard` against one baseline', table('hard', 'baseline'), wins(95)],
  ['`hard` against three baselines', table('hard', 'baseline', 'baseline', 'baseline'), wins(45)],
  ['four `hard`', table('hard', 'hard', 'hard', 'hard'), endsWithin(60, 25)],
  ['`hard` against `medium`', table('hard', 'medium'), wins(80)],
  ['`medium` against `easy`', table('medium', 'easy'), wins(80)],
  ['`easy` alone', table('easy'), meanTurns(18, 30)],
  ['`medium` alone', table('medium'), meanTurns(11, 17)],
  ['the baseline alone', table('baseline'), meanTurns(9, 11)],
  ['`easy` only, mixed options', (index) => mixedGame('easy', index), endsWithin(MOST_ROUNDS)],
  ['`medium` only, mixed options', (index) => mixedGame('medium', index), endsWithin(MOST_ROUNDS)],
];

console.log(`Simulated games, ${GAMES} a row.\n`);
console.log('| Table | Result | Target | Met |\n| --- | --- | --- | --- |');
for (const [name, game, measure] of ROWS) {
  const outcomes = range(GAMES).map(game);
  const { result, target, met } = measure(outcomes);
  const unended = outcomes.filter(({ ended }) => !ended).length;
  const note = unended ? `; ${unended} did not end` : '';
  console.log(`| ${name} | ${result}${note} | ${target} | ${met && !unended ? 'yes' : 'NO'} |`);
  if (!met || unended) process.exitCode = 1;
}
