import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { fromRoot } from '../../scripts/build/entries.js';
import { samples } from '../unit/docs/pages.js';
import { makeFolder, removeFolder } from './consumer.js';
import { useBrowser } from './pages.js';

const site = makeFolder();
const { open } = useBrowser();

beforeAll(() => cpSync(fromRoot('dist/embed'), site, { recursive: true }));
afterAll(() => removeFolder(site));

it.each(samples('html'))('draws the games of $name, with no error', async ({ name, code }) => {
  const listen = "<script>addEventListener('game-error', (e) => console.error(e.detail))</script>";
  writeFileSync(join(site, `${name}.html`), `<!doctype html>${listen}${code}`);
  const page = await open(pathToFileURL(join(site, `${name}.html`)).href);
  const cells = await page.$$eval('grenouillo-land, labyrinthe-game', (games) =>
    games.map((game) => game.shadowRoot?.querySelectorAll('[part~="cell"]').length ?? 0),
  );
  expect(cells.length).toBeGreaterThan(0);
  expect(Math.min(...cells)).toBeGreaterThanOrEqual(25);
});
