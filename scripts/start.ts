// npm start: the demo, and beside it a server, so that two windows can play each other at once.
// Arguments go to Vite.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { readConfig } from '../server/src/config.js';
import { logToConsole } from '../server/src/log.js';
import { startServer } from '../server/src/server.js';
import { fromRoot, ROOT } from './build/entries.js';

const node = (args: string[], env = process.env): ReturnType<typeof spawn> =>
  spawn(process.execPath, args, { cwd: ROOT, env, stdio: 'inherit' });

mkdirSync(fromRoot('dist/embed'), { recursive: true });
// It listens on loopback alone, and the demo's port is not known yet.
const config = readConfig({
  DATABASE_URL: fromRoot('demo.sqlite'),
  ALLOWED_ORIGINS: '*',
  SHOW_NAMES: 'on',
  PORT: '0',
});
const server = await startServer(config, fromRoot('dist/embed'), logToConsole);

// Invitations open the server's play.html, which is built while the demo starts.
const builder = node(['--import', 'tsx', 'scripts/build.ts', 'embeds']);
const vite = node([fromRoot('node_modules/vite/bin/vite.js'), ...process.argv.slice(2)], {
  ...process.env,
  VITE_GAME_SERVER: server.url,
});
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => vite.kill(signal));

[process.exitCode] = await once(vite, 'exit');
builder.kill();
await server.stop();
