// A Postgres of the tests' own, on loopback, from the programs that `pg_config` points to.
import { execFile, execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort, HOST } from '../../../scripts/testing/port.js';

export interface Cluster {
  folder: string;
  url: string;
}

/** Postgres will not run as root. */
async function run(program: string, folder: string, ...args: string[]): Promise<void> {
  const programs = execFileSync('pg_config', ['--bindir'], { encoding: 'utf8' }).trim();
  const asUser = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--'] : [];
  const [command, ...rest] = [...asUser, join(programs, program), '-D', 'data', ...args];
  await promisify(execFile)(command, rest, { cwd: folder });
}

export function start({ folder, url }: Cluster): Promise<void> {
  const options = `-h ${HOST} -p ${new URL(url).port} -k ""`;
  return run('pg_ctl', folder, '-l', 'log', '-o', options, '-w', 'start');
}

/** As a crash would: with no checkpoint, and no goodbye. */
export const crash = ({ folder }: Cluster): Promise<void> =>
  run('pg_ctl', folder, '-m', 'immediate', '-w', 'stop');

export async function createCluster(): Promise<Cluster> {
  const folder = mkdtempSync(join(tmpdir(), 'pond-and-maze-'));
  chmodSync(folder, 0o777);
  await run('initdb', folder, '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-sync');
  const cluster = { folder, url: `postgres://test@${HOST}:${await freePort()}/postgres` };
  await start(cluster);
  return cluster;
}

export async function removeCluster(cluster: Cluster): Promise<void> {
  await crash(cluster);
  rmSync(cluster.folder, { recursive: true });
}
