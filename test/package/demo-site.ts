// The built demo, served from a sub-path on the loopback interface, and a browser that can reach
// nothing else.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../scripts/browser.js';
import { fromRoot, ROOT } from '../../scripts/build/entries.js';

const FOLDER = '/some/sub/path/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export async function openSite() {
  // Vitest's NODE_ENV would make it a development build.
  const env = { ...process.env, NODE_ENV: 'production' };
  const built = await mkdtemp(join(tmpdir(), 'pond-and-maze-site-'));
  const build = ['node_modules/vite/bin/vite.js', 'build', '--outDir', built];
  execFileSync(process.execPath, build, { cwd: ROOT, env });
  // The suite's set-up has built the package.
  await cp(fromRoot('dist/embed'), join(built, 'embed'), { recursive: true });

  /** Other files, by path, as on a visitor's own site. */
  const hosted = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
    const body = path.startsWith(FOLDER)
      ? await readFile(join(built, path.slice(FOLDER.length))).catch(() => undefined)
      : hosted.get(path);
    const status = body ? 200 : path === '/favicon.ico' ? 204 : 404;
    response.writeHead(status, { 'Content-Type': TYPES[extname(path)] ?? 'text/plain' }).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  const browser = await puppeteer.launch(
    await chromiumOptions('--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'),
  );
  await browser
    .defaultBrowserContext()
    .overridePermissions(origin, ['clipboard-read', 'clipboard-sanitized-write']);

  /** Opens an address, relative to the demo, and notes each request and each complaint. */
  async function visit(address, width = 1100) {
    const page = await browser.newPage();
    const [requests, complaints] = [[], []];
    page.on(
      'request',
      (request) => request.url().startsWith('data:') || requests.push(request.url()),
    );
    page.on('pageerror', ({ message }) => complaints.push(message));
    page.on(
      'console',
      (line) => ['error', 'warn'].includes(line.type()) && complaints.push(line.text()),
    );
    await page.setViewport({ width, height: 900 });
    await page.goto(new URL(address, origin + FOLDER).href);
    return { page, requests, complaints };
  }

  return {
    home: origin + FOLDER,
    hosted,
    visit,
    closePages: async () =>
      Promise.all((await browser.pages()).slice(1).map((page) => page.close())),
    async close() {
      await browser.close();
      server.close();
      await rm(built, { recursive: true });
    },
  };
}
