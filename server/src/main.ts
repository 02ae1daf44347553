#!/usr/bin/env node
import { join } from 'node:path';
import { readConfig, type Config } from './config.js';
import { openDatabase } from './database/open.js';
import { describeError, logToConsole as log } from './log.js';
import { listNames, removeName } from './results/store.js';
import { startServer } from './server.js';

const USAGE = `Usage: pond-and-maze-server [command]

  (none)            serve
  names             list the names on the daily's results
  remove-name NAME  take a name off the daily's results

It reads PORT, HOST, DATABASE_URL, ALLOWED_ORIGINS, TRUSTED_PROXIES and SHOW_NAMES.`;

/** Milliseconds after which a shutdown stops waiting for the database. */
const GRACE = 10_000;

async function serve(config: Config): Promise<void> {
  const server = await startServer(config, join(import.meta.dirname, 'embed'), log);
  let stopping: Promise<void> | undefined;
  // A terminal and npm may each send the signal.
  const stop = (): void => {
    setTimeout(() => process.exit(1), GRACE).unref();
    stopping ??= server.stop().then(() => log('stopped'));
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  log('listening', { url: server.url });
}

async function manageNames(config: Config, removed?: string): Promise<void> {
  const { db, close } = await openDatabase(config.database, log);
  if (removed === undefined) console.log((await listNames(db)).join('\n'));
  else console.log(`Results that bore the name: ${await removeName(db, removed.trim())}.`);
  await close();
}

const [command, ...words] = process.argv.slice(2);
try {
  const config = readConfig(process.env);
  if (!command) await serve(config);
  else if (command === 'names') await manageNames(config);
  else if (command === 'remove-name' && words[0]) await manageNames(config, words.join(' '));
  else if (command === '--help') console.log(USAGE);
  else throw new Error(USAGE);
} catch (error) {
  console.error(describeError(error));
  process.exitCode = 1;
}
