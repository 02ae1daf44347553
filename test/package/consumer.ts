// A project of somebody else's, in a folder outside the checkout, so that nothing can be found by
// walking up to our own node_modules or src.
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { fromRoot } from '../../scripts/build/entries.js';

/** Runs a command as from a fresh terminal, and returns what it printed. */
export function run(command, cwd) {
  const inherited = /^(NODE_ENV|INIT_CWD|VITEST|npm_(package|lifecycle|command|config_local))/;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([key]) => !inherited.test(key)),
  );
  try {
    return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (cause) {
    throw new Error(`${command} failed:\n${cause.stdout}${cause.stderr}`, { cause });
  }
}

export const makeFolder = () => realpathSync(mkdtempSync(join(tmpdir(), 'pond-and-maze-')));

export const removeFolder = (folder) => rmSync(folder, { recursive: true, force: true });

/** A package at the version that our own lockfile pins. */
export const pinned = (name) =>
  `${name}@${JSON.parse(readFileSync(fromRoot('node_modules', name, 'package.json'), 'utf8')).version}`;

export function createProject(folder, packages, sources = 'fixtures') {
  cpSync(fromRoot('test/package', sources), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  const names = packages.map((name) => `"${name}"`).join(' ');
  run(`npm install --prefer-offline --no-audit --no-fund ${names}`, folder);
}

/** Bundles a page around one of the project's scripts, and serves it on the loopback address. */
export async function servePage(folder, script, { markup = '', plugins = [] } = {}) {
  const outDir = `built-${script}`;
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><html lang="en"><main>${markup}</main><script type="module" src="./${script}"></script>`,
  );
  const config = { root: folder, configFile: false, logLevel: 'error', plugins, build: { outDir } };
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
