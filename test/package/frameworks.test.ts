// The same small app in each framework, made from the tarball.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import vue from '@vitejs/plugin-vue';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, inject, it } from 'vitest';
import { fromRoot } from '../../scripts/build/entries.js';
import { createProject, makeFolder, pinned, removeFolder, run } from './consumer.js';
import { hop, push, useBrowser } from './pages.js';

const project = makeFolder();
const { openBundled } = useBrowser();

beforeAll(() => {
  const frameworks = ['react', 'react-dom', '@types/react', 'vue', 'svelte'].map(pinned);
  createProject(project, [inject('tarball'), ...frameworks], 'frameworks');
});
afterAll(() => removeFolder(project));

const saveOf = async (page, tag) => JSON.parse(await page.$eval(tag, (game) => game.save()));

async function clickAndWaitFor(page, button, text) {
  await page.locator(button).click();
  await page.waitForSelector(`${button}::-p-text(${text})`);
}

async function expectToWork(page) {
  await push(page);
  await hop(page);
  const maze = await saveOf(page, 'labyrinthe-game');
  const pond = await saveOf(page, 'grenouillo-land');
  expect(maze.options).toMatchObject({
    cards: 2,
    seats: ['human', 'human'],
    names: ['North', 'South'],
  });
  expect(await page.$eval('labyrinthe-game', (game) => game.turnTime)).toBe(600);
  expect(pond).toMatchObject({ seed: 'key', options: { size: 7, rules: 'easy', pace: 4 } });

  await clickAndWaitFor(page, '#again', '1');
  expect(await saveOf(page, 'labyrinthe-game')).toEqual(maze);
  const heard = (await page.$eval('output', ({ textContent }) => textContent)).split(',');
  expect(heard.filter((news) => news !== 'tick')).toEqual(['maze running', 'push by 0', 'hop']);

  await clickAndWaitFor(page, '#reseed', 'lock');
  for (const tag of ['labyrinthe-game', 'grenouillo-land']) {
    expect(await saveOf(page, tag)).toMatchObject({ seed: 'lock', actions: [] });
  }
}

const isCustomElement = (tag) => ['grenouillo-land', 'labyrinthe-game'].includes(tag);

describe.each([
  ['react', ['typescript/bin/tsc'], () => []],
  [
    'vue',
    ['vue-tsc/bin/vue-tsc.js'],
    () => [vue({ template: { compilerOptions: { isCustomElement } } })],
  ],
  [
    'svelte',
    ['svelte-check/bin/svelte-check', '--output', 'machine', '--tsconfig', 'tsconfig.json'],
    () => [svelte({ configFile: false })],
  ],
])('an app made with %s', (name, [checker, ...options], plugins) => {
  const root = join(project, name);

  it('type-checks, but for each wrong value and listener', () => {
    const command = [fromRoot('node_modules', checker), ...options];
    const { stdout } = spawnSync(process.execPath, command, { cwd: root, encoding: 'utf8' });
    const faults = stdout.split('\n').filter((line) => / error TS| ERROR /.test(line));
    expect(faults, stdout).toEqual(
      ['nonsense', 'expert', 'winner', 'chess'].map((word) =>
        expect.stringMatching(RegExp(`Wrong.*${word}`)),
      ),
    );
  });

  it('sets properties, hears events, and restarts a game only when a value changes', async () => {
    await expectToWork(await openBundled(root, 'client.js', { plugins: plugins() }));
  });

  it('does the same after a server has rendered it', async () => {
    const config = { root, configFile: false, logLevel: 'error', plugins: plugins() };
    await build({ ...config, build: { ssr: 'server.js' } });
    const markup = run('node dist/server.js', root).trim();
    expect(markup).toMatch(/<grenouillo-land[^>]* rules="easy"/);
    await expectToWork(await openBundled(root, 'client.js', { markup, plugins: plugins() }));
  });
});
