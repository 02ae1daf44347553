// With `persist`, each action writes the whole save. Its cost may grow as the save does, no faster.
import type { Page } from 'puppeteer-core';
import { range } from '../../../src/core/grid.js';
import type {} from '../../../src/index.js';
import { HOPS, mazeSave, pondSave, ROTATIONS, USUAL } from '../long-games.js';
import { median, ratioRow, type Lab, type Row } from './lab.js';

const ROUNDS = 15;
const LENGTHS = [USUAL, 10 * USUAL, 100 * USUAL];
/** Timed together, because a page's clock counts in tenths of a millisecond. */
const BATCH = 20;

const SUBJECTS = [
  ['hop', '<grenouillo-land persist="bench">', pondSave, HOPS],
  ['rotation', '<labyrinthe-game persist="bench">', mazeSave, ROTATIONS],
] as const;

/** Milliseconds for one more action after a save, without its drawing. */
async function timeAction(save: string, actions: object[]): Promise<number> {
  const game = document.body.children[0] as HTMLElementTagNameMap['grenouillo-land'];
  game.load(save);
  await probes.sleep(100);
  game.resume();
  const start = performance.now();
  const results = actions.map((action) => game.play(action as Parameters<typeof game.play>[0]));
  const time = performance.now() - start;
  if (!results.every(({ ok }) => ok)) throw new Error('An action was refused.');
  if (!Object.values(localStorage).includes(game.save())) throw new Error('It was not stored.');
  game.pause();
  return time / actions.length;
}

/** Milliseconds for the least that any autosave must do: `JSON.stringify` and `setItem`. */
async function timeBareWrite(save: string, actions: object[]): Promise<number> {
  const record = JSON.parse(save) as { actions: object[] };
  await probes.sleep(100);
  const start = performance.now();
  for (const action of actions) {
    record.actions.push(action);
    localStorage.setItem('bare', JSON.stringify(record));
  }
  return (performance.now() - start) / actions.length;
}

/** The median for each save, then for the bare write of the last. They take turns, to share any noise. */
async function timeAll(page: Page, saves: string[], actions: object[]): Promise<number[]> {
  await page.evaluate(() => probes.load(document.body.children[0].localName));
  const trials = [
    ...saves.map((save) => () => page.evaluate(timeAction, save, actions)),
    () => page.evaluate(timeBareWrite, saves[saves.length - 1], actions),
  ];
  const samples = trials.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, trial] of trials.entries()) samples[index].push(await trial());
  }
  return samples.map(median);
}

export async function measureAutosave(lab: Lab): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, markup, makeSave, toAndFro] of SUBJECTS) {
    const saves = LENGTHS.map(makeSave);
    const actions = range(BATCH).map((index) => toAndFro[index % 2]);
    const [usual, long, huge, bare] = await lab.visit(markup, (page) =>
      timeAll(page, saves, actions),
    );
    rows.push(
      ratioRow(`A stored ${name} at 3,000 actions, beside one at 300`, long, usual, 10),
      ratioRow(`A stored ${name} at 30,000 actions, beside a bare write`, huge, bare, 2),
    );
  }
  return rows;
}
