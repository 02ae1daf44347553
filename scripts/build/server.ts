// The server's package holds one script, with the games' rules in it, and the embed files.
import { cp, readFile } from 'node:fs/promises';
import { build } from 'vite';
import { fromRoot, ROOT } from './entries.js';

/** It takes the embed files from dist/, so those are built first. */
export async function buildServer(): Promise<void> {
  const { dependencies } = JSON.parse(await readFile(fromRoot('server/package.json'), 'utf8'));
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true, external: Object.keys(dependencies) },
    build: { ssr: 'server/src/main.ts', outDir: 'server/dist', target: 'node20', minify: false },
  });
  await cp(fromRoot('dist/embed'), fromRoot('server/dist/embed'), { recursive: true });
  await cp(fromRoot('LICENSE'), fromRoot('server/dist/LICENSE'));
}
