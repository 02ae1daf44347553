import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buildEmbedFolder } from './embed-folder.js';
import { fromRoot } from './entries.js';
import { buildLibrary, buildTypes } from './library.js';
import { describeElements, MANIFEST } from './manifest.js';

async function write(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(fromRoot(path)), { recursive: true });
  await writeFile(fromRoot(path), content);
}

export async function buildEmbeds(): Promise<void> {
  const files = await buildEmbedFolder();
  await rm(fromRoot('dist/embed'), { recursive: true, force: true });
  for (const [path, content] of files) await write(`dist/embed/${path}`, content);
}

/** Everything that npm publishes. */
export async function buildPackage(): Promise<void> {
  await buildEmbeds();
  await buildLibrary();
  await write(MANIFEST, `${JSON.stringify(describeElements(), null, 2)}\n`);
  buildTypes();
}
