// Does a long game cost more than its length? Prints, as Markdown, the cost for each action at ten
// times a usual game and at the limit of a save, as ratios to the usual game within this one run.
//
//   npm run bench:records
import { createActor, SimulatedClock, type AnyStateMachine } from 'xstate';
import { range } from '../../src/core/grid.js';
import type { Rulebook } from '../../src/core/match.js';
import { createDice, seedState } from '../../src/core/random.js';
import { openRecord } from '../../src/core/record.js';
import { orThrow } from '../../src/core/result.js';
import * as pond from '../../src/grenouilloland/core.js';
import { rulebook as pondRules } from '../../src/grenouilloland/rules/rulebook.js';
import * as maze from '../../src/labyrinthe/core.js';
import { isTarget } from '../../src/labyrinthe/rules/move.js';
import { rulebook as mazeRules } from '../../src/labyrinthe/rules/rulebook.js';

/** About a minute of hopping, or 25 rounds of four players. */
const USUAL = 300;
const TIMED_ACTIONS = 300;
const LENGTHS = [USUAL, 10 * USUAL, 49_500];
/** A cost that grew with the square of the length would show as 10. */
const WORST_RATIO = 1.5;
const LOADED_ACTIONS = 15_000;
const ROUNDS = 5;

interface Subject {
  rules: Rulebook<unknown, unknown, unknown>;
  machine: AnyStateMachine;
  /** The save of an unfinished game of about this many actions. */
  save(length: number): string;
  /** Two actions that can be played in turn, for ever, after any such save. */
  toAndFro: unknown[];
}

const HOPS: pond.Action[] = [
  { type: 'hop', to: 'N' },
  { type: 'hop', to: 'S' },
];

/** Hops on and off the start, with 50 ticks spread evenly. Each landing renews the same safe pad. */
function pondSave(length: number): string {
  const options = { size: 12, rules: 'easy' } as const;
  const second: pond.Action[] = [
    ...range(Math.floor((length / 50 - 1) / 2)).flatMap(() => HOPS),
    { type: 'tick' },
  ];
  return pond.makeRecord({ options, seed: 'bench', actions: range(50).flatMap(() => second) });
}

/** Random turns of a rotation, a push and a walk, which never end the game. */
function mazeSave(length: number): string {
  const dice = createDice(seedState('bench'));
  let game = maze.newGame({ seed: 'bench' });
  const actions = range(length).map((index) => {
    const type = ['rotate', 'push', 'walk'][index % 3];
    const offered = maze.legalActions(game).filter((action) => action.type === type);
    const idle = offered.filter((action) => action.type !== 'walk' || !isTarget(game, action.to));
    const action = dice.pick(idle.length ? idle : offered);
    game = orThrow(maze.apply(game, action)).game;
    return action;
  });
  return maze.makeRecord({ seed: 'bench', actions });
}

const SUBJECTS: Record<string, Subject> = {
  Grenouilloland: {
    rules: pondRules,
    machine: pond.machine.provide({ actors: { clock: pond.createClock(new SimulatedClock()) } }),
    save: pondSave,
    toAndFro: HOPS,
  },
  Labyrinthe: {
    rules: mazeRules,
    machine: maze.machine,
    save: mazeSave,
    toAndFro: [
      { type: 'rotate', by: 1 },
      { type: 'rotate', by: -1 },
    ],
  },
};

/** Microseconds of processor time that some work takes, which other programs barely disturb. */
function processorTime(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

const median = (values: number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1];

function heapUsed(): number {
  if (!globalThis.gc)
    throw new Error('Run this with --expose-gc, as "npm run bench:records" does.');
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

/** For each action. A short save is loaded many times, to be long enough to measure. */
function costOfLoading({ rules }: Subject, save: string): { time: number; memory: number } {
  const { length } = (JSON.parse(save) as { actions: unknown[] }).actions;
  const copies = range(Math.ceil(LOADED_ACTIONS / length));
  let loaded: unknown[] = [];
  const before = heapUsed();
  const time = processorTime(() => {
    loaded = copies.map(() => orThrow(openRecord(rules, save)).match);
  });
  const memory = heapUsed() - before;
  const total = length * loaded.length;
  return { time: time / total, memory: memory / total };
}

/** Microseconds for one more action through the statechart, after each save. */
function costsOfPlaying({ rules, machine, toAndFro }: Subject, saves: string[]): number[] {
  const tables = saves.map((save) => {
    const actor = createActor(machine).start();
    actor.on('refused', ({ error }) => orThrow({ ok: false, error }));
    actor.send({ type: 'load', match: orThrow(openRecord(rules, save)).match });
    actor.send({ type: 'resume' });
    return { actor, times: [] as number[] };
  });
  for (const index of range(TIMED_ACTIONS)) {
    for (const { actor, times } of tables) {
      const start = performance.now();
      actor.send({ type: 'play', action: toAndFro[index % 2] });
      times.push((performance.now() - start) * 1000);
    }
  }
  return tables.map(({ times }) => median(times));
}

function printRow(game: string, cost: string, unit: string, [usual, ...longer]: number[]): void {
  const ratios = longer.map((value) => `${(value / usual).toFixed(2)} ×`);
  const isMet = longer[0] / usual <= WORST_RATIO;
  const cells = [game, cost, `${usual.toFixed(1)} ${unit}`, ...ratios, isMet ? 'yes' : '**no**'];
  console.log(`| ${cells.join(' | ')} |`);
  if (!isMet) process.exitCode = 1;
}

console.log(
  `| Game | Cost | Usual game | Ten times as long | Near the limit | ${WORST_RATIO} × or less at ten times |`,
);
console.log('| --- | --- | --: | --: | --: | --- |');
for (const [name, subject] of Object.entries(SUBJECTS)) {
  const saves = LENGTHS.map(subject.save);
  // The lengths take turns, so that a busy moment of the machine falls on them all alike.
  const rounds = range(ROUNDS).map(() => saves.map((save) => costOfLoading(subject, save)));
  const medians = (cost: 'time' | 'memory'): number[] =>
    saves.map((_, at) => median(rounds.map((round) => round[at][cost])));
  printRow(name, 'Load time, an action', 'µs', medians('time'));
  printRow(name, 'Memory kept, an action', 'B', medians('memory'));
  printRow(name, 'One more action', 'µs', costsOfPlaying(subject, saves));
}
