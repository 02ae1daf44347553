import { endlessPond, hopToAndFro } from './inputs.js';
import type { Page } from 'puppeteer-core';
import { median, type Lab, type Row } from './lab.js';

const ROUNDS = 3;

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
  await page.evaluate(hopToAndFro, 1000);
  const outcome = await page.$eval('grenouillo-land', (pond) => pond.view.outcome);
  if (outcome !== 'timeout') throw new Error(`The minute ended early: ${outcome}.`);
}

const SCENES: [name: string, markup: string, play: (page: Page) => Promise<void>][] = [
  [
    'a whole game of four hard bots',
    '<labyrinthe-game seats="hard hard hard hard" speed="fast" seed="bench">',
    (page) => page.evaluate(playBotsOut),
  ],
  ['making 20 puzzles of par 3', '<labyrinthe-game>', (page) => page.evaluate(makePuzzles)],
  ['a minute at N = 20', endlessPond(20), hopForAMinute],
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

function rowOf(name: string, runs: number[][]): Row {
  const counts = runs.map(({ length }) => length);
  const worst = Math.max(0, ...runs.flat());
  return {
    measure: `Long tasks in ${name}`,
    result: `${median(counts)} (runs: ${counts.join(', ')}${worst ? `; at worst ${worst} ms` : ''})`,
    target: 'none',
    isMet: median(counts) === 0,
  };
}

export async function measureLongTasks(lab: Lab): Promise<Row[]> {
  const runs = SCENES.map((): number[][] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [, markup, play]] of SCENES.entries()) {
      const durations = await lab.visit(markup, async (page) => {
        const watched = await page.evaluateHandle(watchLongTasks);
        await play(page);
        return watched.jsonValue();
      });
      runs[index].push(durations);
    }
  }
  return SCENES.map(([name], index) => rowOf(name, runs[index]));
}
