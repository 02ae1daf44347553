import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buildEmbed } from './embed.js';
import { EMBED_NAMES, fromRoot } from './entries.js';
import { buildLibrary, buildTypes } from './library.js';
import { fullNotices } from './licences.js';
import { describeElements, MANIFEST } from './manifest.js';

async function write(path: string, text: string): Promise<void> {
  await mkdir(dirname(fromRoot(path)), { recursive: true });
  await writeFile(fromRoot(path), text);
}

export async function buildEmbeds(): Promise<void> {
  const embeds = await Promise.all(EMBED_NAMES.map((name) => buildEmbed(name)));
  await rm(fromRoot('dist/embed'), { recursive: true, force: true });
  for (const { name, text } of embeds) await write(`dist/embed/${name}.js`, text);
  await write(
    'dist/embed/NOTICES.txt',
    fullNotices(embeds.flatMap(({ chunk }) => chunk.moduleIds)),
  );
}

/** Everything that npm publishes. */
export async function buildPackage(): Promise<void> {
  await buildEmbeds();
  await buildLibrary();
  await write(MANIFEST, `${JSON.stringify(describeElements(), null, 2)}\n`);
  buildTypes();
}
