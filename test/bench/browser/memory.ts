import type { Page } from 'puppeteer-core';
import type {} from '../../../src/index.js';
import type { Lab, Row } from './lab.js';

const [FEW, MANY] = [20, 200];
const MEGABYTE = 1e6;

/** Plays whole games, in one element or each in a new one, drawing after every turn. */
async function playGames(count: number, renewsElement: boolean): Promise<void> {
  for (let played = 0; played < count; played++) {
    const old = document.body.children[0];
    if (renewsElement) old.replaceWith(old.cloneNode());
    const pond = document.querySelector('grenouillo-land');
    const maze = document.querySelector('labyrinthe-game');
    const game = (pond ?? maze)!;
    game.start();
    while (game.status === 'running') {
      pond?.play({ type: 'hop', to: pond.view.frog.at[0] ? 'N' : 'E' });
      maze?.hint()?.forEach((action) => maze.play(action));
      await game.updateComplete;
    }
    await new Promise(requestAnimationFrame);
  }
  await probes.sleep(2500);
}

/** JavaScript's heap and the DOM's together, after a collection. */
async function heapOf(page: Page): Promise<number> {
  const session = await page.createCDPSession();
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage');
  return usedSize + embedderHeapUsedSize;
}

async function growthOf(page: Page, renewsElement: boolean): Promise<number> {
  await page.evaluate(() => probes.load(document.body.children[0].localName));
  await page.evaluate(playGames, FEW, renewsElement);
  const before = await heapOf(page);
  await page.evaluate(playGames, MANY - FEW, renewsElement);
  return ((await heapOf(page)) - before) / MEGABYTE;
}

export async function measureMemory(lab: Lab): Promise<Row[]> {
  const rows: Row[] = [];
  for (const renewsElement of [false, true]) {
    const grow = (markup: string): Promise<number> =>
      lab.visit(markup, (page) => growthOf(page, renewsElement));
    const pond = await grow('<grenouillo-land rules="fair">');
    const maze = await grow('<labyrinthe-game seats="human" cards="2">');
    const what = renewsElement ? 'elements made and removed' : 'games';
    rows.push({
      measure: `Heap growth from ${FEW} to ${MANY} ${what}`,
      result: `pond ${pond.toFixed(2)} MB, maze ${maze.toFixed(2)} MB`,
      target: 'within 1 MB',
      isMet: Math.max(pond, maze) <= 1,
    });
  }
  return rows;
}
