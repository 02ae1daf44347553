import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { endlessPond, hop, startPond } from './inputs.js';
import { median, type Lab, type Row } from './lab.js';

const ROUNDS = 3;
const SLOWDOWN = 4;

async function playBotsOut(): Promise<void> {
  const maze = document.querySelector('labyrinthe-game')!;
  setTimeout(() => maze.start());
  await new Promise((resolve) => maze.addEventListener('game-end', resolve));
  await probes.sleep(2000);
}

async function makePuzzles(): Promise<void> {
  const maze = document.querySelector('labyrinthe-game')!;
  for (let index = 0; index < 20; index++) {
    setTimeout(() => Object.assign(maze, { puzzle: 3, seed: `bench ${index}` }));
    await probes.sleep(400);
    if (maze.view.options.puzzle?.par !== 3) throw new Error('No puzzle was made.');
  }
}

async function hopForAMinute(page: Page): Promise<void> {
  await page.evaluate(startPond);
  while (await page.$eval('grenouillo-land', (pond) => pond.status === 'running')) {
    await page.evaluate(hop);
    await sleep(230);
  }
  const outcome = await page.$eval('grenouillo-land', (pond) => pond.view.outcome);
  if (outcome !== 'timeout') throw new Error(`The minute ended early: ${outcome}.`);
}

const SCENES: [name: string, markup: string, play: (page: Page) => Promise<void>][] = [
  [
    'a 13 × 13 maze of four hard bots',
    '<labyrinthe-game size="13" cards="3" seats="hard hard hard hard" speed="fast" seed="bench">',
    (page) => page.evaluate(playBotsOut),
  ],
  ['making 20 puzzles of par 3', '<labyrinthe-game>', (page) => page.evaluate(makePuzzles)],
  ['a minute of a 20 × 20 pond', endlessPond(20), hopForAMinute],
];

async function watchLongTasks(): Promise<number[]> {
  await probes.load(document.body.children[0].localName);
  await probes.sleep(500);
  const durations: number[] = [];
  new PerformanceObserver((list) =>
    durations.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  return durations;
}

/** The browser reports only tasks of over 50 ms. */
function rowOf(name: string, runs: number[][]): Row {
  const longest = runs.map((durations) => Math.max(0, ...durations));
  const shown = (time: number): string => (time ? `${time} ms` : 'under 50 ms');
  const count = median(runs.map(({ length }) => length));
  return {
    measure: `Longest task in ${name}`,
    result: `${shown(median(longest))}; ${count} over 50 ms (worst run: ${shown(Math.max(...longest))})`,
  };
}

export async function measureLongTasks(lab: Lab): Promise<Row[]> {
  const runs = SCENES.map((): number[][] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [, markup, play]] of SCENES.entries()) {
      const durations = await lab.visit(
        markup,
        async (page) => {
          const watched = await page.evaluateHandle(watchLongTasks);
          await play(page);
          return watched.jsonValue();
        },
        SLOWDOWN,
      );
      runs[index].push(durations);
    }
  }
  return SCENES.map(([name], index) => rowOf(name, runs[index]));
}
