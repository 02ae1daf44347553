// All the work that something causes on the page's main thread, however late it is done.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';

/** The page is quiet once it has worked under `IDLE` milliseconds in `WINDOW`. */
const WINDOW = 200;
const IDLE = 0.5;

/** Does `act`, waits until the page is quiet, and gives the milliseconds of processor time. */
export type Meter = (act: () => Promise<unknown>) => Promise<number>;

/** Motion is turned off, so that the length of an animation does not count. */
export async function meterOf(page: Page): Promise<Meter> {
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });

  async function worked(): Promise<number> {
    const { metrics } = await session.send('Performance.getMetrics');
    const seconds = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    return 1000 * (seconds.TaskDuration - seconds.DevToolsCommandDuration);
  }

  async function whenQuiet(): Promise<number> {
    for (let before = await worked(); ;) {
      await sleep(WINDOW);
      const after = await worked();
      if (after - before < IDLE) return after;
      before = after;
    }
  }

  return async (act) => {
    const start = await worked();
    await act();
    return (await whenQuiet()) - start;
  };
}
