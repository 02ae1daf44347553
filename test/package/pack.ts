// Runs once before the package tests. It packs dist/ as it stands: `npm run test:package` builds first.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/build/entries.js';
import { makeFolder, removeFolder, run } from './consumer.js';

export default function pack({ provide }) {
  const folder = makeFolder();
  run(`npm pack --ignore-scripts --pack-destination "${folder}"`, ROOT);
  provide('tarball', join(folder, readdirSync(folder)[0]));
  return () => removeFolder(folder);
}
