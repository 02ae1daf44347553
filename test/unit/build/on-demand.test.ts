import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { afterAll, expect, it } from 'vitest';
import { bundle } from '../../../scripts/build/bundle.js';
import { describeElements } from '../../../scripts/build/manifest.js';
import { standIns } from '../../../scripts/build/stand-ins.js';
import { EVENTS } from '../../../src/play/parent.js';
import { makeFolder, removeFolder } from '../../package/consumer.js';

const folder = makeFolder();
afterAll(() => removeFolder(folder));

mkdirSync(join(folder, 'src'));
for (const [name, code] of Object.entries({
  'index.ts': `import { load } from './load.js';
    Promise.all([import('./levels.js'), load()]).then((all) => report(all.map(({ name }) => name)));`,
  'levels.ts': "export const name = 'the levels';",
  'load.ts': "export const load = () => import('./client.js');",
  'load.self-contained.ts': "export const load = async () => ({ name: 'a refusal' });",
  'client.ts': "export const name = 'the client';",
})) {
  writeFileSync(join(folder, 'src', name), code);
}
const source = join(folder, 'src/index.ts');

it('inlines what a self-contained file loads on demand, except what has a stand-in', async () => {
  const chunks = await bundle({ source, format: 'iife', plugins: [standIns('self-contained')] });
  expect(chunks).toHaveLength(1);
  expect(chunks[0].code).not.toMatch(/import\b|the client/);
  const names = await new Promise((report) => runInNewContext(chunks[0].code, { report }));
  expect(names).toEqual(['the levels', 'a refusal']);
});

it('makes a chunk of each for a module', async () => {
  const chunks = await bundle({ source, format: 'es' });
  const texts = chunks.map(({ code }) => code.match(/the levels|the client|a refusal/g)?.join());
  expect(texts[0]).toBeUndefined();
  expect(texts.slice(1).sort()).toEqual(['the client', 'the levels']);
});

it('has play.html post every event that a game fires', () => {
  const fired = describeElements()
    .modules.flatMap(({ declarations }) => declarations)
    .flatMap(({ events = [] }) => events.map(({ name }) => name))
    .filter((name) => name?.startsWith('game-'));
  expect(fired).toContain('game-end');
  expect(fired.filter((name) => !EVENTS.includes(name))).toEqual([]);
});
