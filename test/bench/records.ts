// Does a long game cost more than its length? Prints, as Markdown, the cost for each action at ten
// times a usual game and at the limit of a save, as ratios to the usual game within this one run.
//
//   npm run bench:records
import { createActor, SimulatedClock, type AnyStateMachine } from 'xstate';
import { range } from '../../src/core/grid.js';
import type { Rulebook } from '../../src/core/match.js';
import { openRecord } from '../../src/core/record.js';
import { orThrow } from '../../src/core/result.js';
import * as pond from '../../src/grenouilloland/core.js';
import { rulebook as pondRules } from '../../src/grenouilloland/rules/rulebook.js';
import * as maze from '../../src/labyrinthe/core.js';
import { rulebook as mazeRules } from '../../src/labyrinthe/rules/rulebook.js';
import { HOPS, mazeSave, pondSave, ROTATIONS, USUAL } from './long-games.js';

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
    toAndFro: ROTATIONS,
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
