// The build and Vitest each get a process of their own, because both set NODE_ENV for good.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { JsonTestResults } from 'vitest/reporters';
import { fromRoot, ROOT } from '../build/entries.js';
import type { Tally } from './tally.js';

const node = (...args: string[]): boolean =>
  spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status === 0;

/** Whether the build succeeded. */
export const runBuild = (): boolean => node('--import', 'tsx', fromRoot('scripts/build.ts'));

export async function runUnitTests(): Promise<Tally> {
  const folder = mkdtempSync(join(tmpdir(), 'pond-and-maze-'));
  const file = join(folder, 'unit.json');
  try {
    const succeeded = node(
      fromRoot('node_modules/vitest/vitest.mjs'),
      ...[
        'run',
        '--project=unit',
        '--project=server',
        '--reporter=default',
        '--reporter=json',
        `--outputFile=${file}`,
      ],
    );
    const report: JsonTestResults = JSON.parse(readFileSync(file, 'utf8'));
    return {
      passed: report.numPassedTests,
      // A file that cannot load, or a stray error, fails the run though no test has failed.
      failed: Math.max(report.numFailedTests, succeeded ? 0 : 1),
      skipped: report.numPendingTests + report.numTodoTests,
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
