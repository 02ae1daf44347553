import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { fromRoot } from '../../scripts/build/entries.js';
import { makeFolder, removeFolder } from './consumer.js';
import { hop, push, useBrowser } from './pages.js';

const TAGS = {
  'pond-and-maze': ['grenouillo-land', 'labyrinthe-game'],
  'grenouillo-land': ['grenouillo-land'],
  'labyrinthe-game': ['labyrinthe-game'],
  inspector: ['statechart-inspector'],
};

const site = makeFolder();
const { open } = useBrowser();
const read = (name) => readFileSync(join(site, `${name}.js`), 'utf8');

function openFromDisk(markup) {
  writeFileSync(join(site, 'page.html'), `<!doctype html>${markup}`);
  return open(pathToFileURL(join(site, 'page.html')).href);
}

beforeAll(() => cpSync(fromRoot('dist/embed'), site, { recursive: true }));
afterAll(() => removeFolder(site));

describe.each(Object.keys(TAGS))('the embed file %s.js', (name) => {
  it('is a classic script in ASCII, under its licence notices', () => {
    expect(() => new Script(read(name))).not.toThrow();
    expect(read(name).match(/\P{ASCII}/gu)).toBeNull();
    expect(read(name)).toMatch(/^\/\*! pond-and-maze MIT .*lit BSD-3-Clause \(c\) \d+ Google LLC/);
  });

  it('holds no development code, and of package.json only the version', () => {
    expect(read(name).match(/dev mode|process\.env|devDependencies/)).toBeNull();
  });

  it.each(['text/javascript', 'module'])('as %s defines its tags and no global', async (type) => {
    const page = await openFromDisk('');
    const globals = () =>
      page.evaluate(() => [window, Symbol].flatMap((owner) => Reflect.ownKeys(owner).map(String)));
    const before = await globals();
    await page.addScriptTag({ content: read(name), type });
    await page.evaluate((tag) => customElements.whenDefined(tag), TAGS[name][0]);
    const defined = await page.evaluate(
      (tags) => tags.filter((tag) => customElements.get(tag)),
      [...new Set(Object.values(TAGS).flat())],
    );
    expect(defined).toEqual(TAGS[name]);
    expect((await globals()).filter((key) => !before.includes(key))).toEqual([]);
  });
});

describe('the embed files', () => {
  it("leave a page's own Lit as it was", async () => {
    const page = await openFromDisk(`<script>
      var heard = [];
      for (const name of ['litHtml', 'litElement', 'reactiveElement']) {
        window[name + 'Versions'] = ['own'];
        window[name + 'PolyfillSupport'] = () => heard.push(name);
      }
      </script>
      <script src="pond-and-maze.js"></script>
      <grenouillo-land seed="key" rules="easy" pace="4"></grenouillo-land>`);
    await hop(page);
    const seen = '[heard, litHtmlVersions, litElementVersions, reactiveElementVersions]';
    expect(await page.evaluate(seen)).toEqual([[], ['own'], ['own'], ['own']]);
  });

  it.each([
    ['superinfection', ['pond-and-maze', 'grenouillo-land']],
    ['pushable', ['pond-and-maze', 'labyrinthe-game']],
    ['statechart-inspector', ['inspector']],
  ])('hold the word "%s" only in %j', (word, names) => {
    expect(Object.keys(TAGS).filter((name) => read(name).includes(word))).toEqual(names);
  });

  it('play both games from disk, in French, on a page that is not UTF-8', async () => {
    const page = await openFromDisk(`<html lang="fr"><meta charset="windows-1252">
      <script src="pond-and-maze.js"></script>
      <labyrinthe-game seed="key" seats="human human"></labyrinthe-game>
      <grenouillo-land seed="key" rules="easy" pace="4"></grenouillo-land>`);
    await push(page);
    await hop(page);
    const text = await page.$eval('grenouillo-land', ({ shadowRoot }) => shadowRoot.textContent);
    expect(text).toMatch(/vénéneux/i);
  });
});
