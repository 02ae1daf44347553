// Somebody else's site, on the loopback address, with whatever headers a test asks for.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { launch } from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { chromiumOptions } from '../../scripts/browser.js';
import { fromRoot } from '../../scripts/build/entries.js';

export const TAGS = ['grenouillo-land', 'labyrinthe-game'];
export const SCRIPT = '<script src="/pond-and-maze.js"></script>';
export const gamesWith = (more = '') => `
  <grenouillo-land seed="pike 1" pace="4" ${more}></grenouillo-land>
  <labyrinthe-game seed="key" seats="human easy" speed="fast" ${more}></labyrinthe-game>`;

/** A name that the browser is told means this machine. Unlike `localhost`, it is not secure. */
export const PLAIN_HOST = 'guest.test';

export const savePath = (name) => fromRoot('test/saves', `${name}.json`);
export const readSave = (name) => JSON.parse(readFileSync(savePath(name), 'utf8'));

export const partOf = (page, tag, name) => page.locator(`${tag} >>> [part~="${name}"]`);

export const PATIENTLY = { timeout: 30_000 };

export const MOVES = {
  'grenouillo-land': { type: 'hop', to: 'N' },
  'labyrinthe-game': { type: 'push', side: 'N', line: 1 },
};

/** Runs in the page. */
export function play(game, action) {
  game.start();
  game.resume();
  return game.play(action);
}

export const statusOf = (page, tag) => page.$eval(tag, (game) => game.status);

export const actionsOf = async (page, tag) =>
  JSON.parse(await page.$eval(tag, (game) => game.save())).actions;

/** A game's actions, without the ticks of the real clock. */
export const movesOf = async (page, tag) =>
  (await actionsOf(page, tag)).filter(({ type }) => type !== 'tick');

export function useSite() {
  const files = new Map();
  const server = createServer(({ url }, response) => {
    const { body = '', headers } = files.get(url) ?? {};
    const type = url.endsWith('.js') ? 'text/javascript' : 'text/html; charset=utf-8';
    response.writeHead(200, { 'content-type': type, ...headers }).end(body);
  });
  let browser;

  beforeAll(async () => {
    for (const name of [...TAGS, 'pond-and-maze']) {
      files.set(`/${name}.js`, { body: readFileSync(fromRoot('dist/embed', `${name}.js`)) });
    }
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const rule = `--host-resolver-rules=MAP *${PLAIN_HOST} 127.0.0.1`;
    browser = await launch(await chromiumOptions(rule, '--no-proxy-server'));
  });
  afterAll(async () => {
    await browser?.close();
    server.close();
  });

  const address = (path, host = '127.0.0.1') => `http://${host}:${server.address().port}${path}`;

  /** Publishes a page, and returns its address. */
  function publish(markup, { headers, host } = {}) {
    const path = `/${files.size}.html`;
    files.set(path, { body: `<!doctype html><html lang="en">${markup}`, headers });
    return address(path, host);
  }

  /** A visitor with storage of their own, whose pages fail the test if they log anything. */
  async function newVisitor(options) {
    const context = await browser.createBrowserContext(options);
    const [complaints, requests] = [[], []];
    const isIcon = (url) => url?.includes('/favicon.ico');
    onTestFinished(async () => {
      await context.close();
      expect(complaints).toEqual([]);
    });
    async function visit(url, prepare?) {
      const page = await context.newPage();
      page.on('pageerror', (error) => complaints.push(error.message));
      page.on('console', (message) => {
        if (!isIcon(message.location().url + message.text())) complaints.push(message.text());
      });
      page.on('request', (request) => isIcon(request.url()) || requests.push(request.url()));
      await page.setViewport({ width: 800, height: 1300 });
      if (prepare) await page.evaluateOnNewDocument(prepare);
      await page.goto(url);
      return page;
    }
    return { visit, requests };
  }

  const visit = async (url, prepare?) => (await newVisitor()).visit(url, prepare);
  return { address, publish, newVisitor, visit };
}
