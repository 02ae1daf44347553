// Notices are read from the packages that a bundle really holds, so that none can be forgotten.
import { existsSync, readFileSync } from 'node:fs';
import { fromRoot } from './entries.js';

interface Manifest {
  name: string;
  version: string;
  license: string;
}

const read = (...path: string[]): string => readFileSync(fromRoot(...path), 'utf8');

const manifestOf = (folder: string): Manifest => JSON.parse(read(folder, 'package.json'));

const licenceOf = (folder: string): string =>
  read(folder, existsSync(fromRoot(folder, 'LICENSE')) ? 'LICENSE' : 'LICENSE.md');

export const packageOf = (moduleId: string): string | undefined =>
  /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(moduleId)?.[1];

/** The folders of the packages that these modules come from. Lit's several parts are one. */
function foldersOf(moduleIds: string[]): string[] {
  const names = moduleIds.flatMap((id) => packageOf(id)?.replace(/^(@lit\/|lit-).*/, 'lit') ?? []);
  return [...new Set(names)].sort().map((name) => `node_modules/${name}`);
}

/** One comment that names each package, its copyright holders and its licence. */
export function shortNotice(moduleIds: string[]): string {
  const lines = ['.', ...foldersOf(moduleIds)].map((folder) => {
    const { name, license } = manifestOf(folder);
    const holders = licenceOf(folder).matchAll(/^Copyright (\(c\) [^.\r\n]+)/gm);
    return `${name} ${license} ${[...holders].map(([, holder]) => holder).join(' ')}`;
  });
  return `/*! ${lines.join('; ')} */`;
}

export const fullNotices = (moduleIds: string[]): string =>
  foldersOf(moduleIds)
    .map((folder) => {
      const { name, version } = manifestOf(folder);
      return `${name} ${version}\n\n${licenceOf(folder).trim()}\n`;
    })
    .join(`\n${'-'.repeat(80)}\n\n`);
