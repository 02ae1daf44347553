// The demo offers all of dist/embed as one download.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { zipSync } from 'fflate';
import type { Plugin } from 'vite';
import { buildEmbedFolder } from './embed-folder.js';
import { fromRoot, type Files } from './entries.js';

const FOLDER = 'pond-and-maze';

function zip(files: Files): Uint8Array {
  const entries = [...files].map(([path, content]) => [`${FOLDER}/${path}`, Buffer.from(content)]);
  return zipSync(Object.fromEntries(entries));
}

function readEmbedFolder(): Files {
  const paths = readdirSync(fromRoot('dist/embed'), { recursive: true, encoding: 'utf8' });
  return new Map(
    paths
      .filter((path) => statSync(fromRoot('dist/embed', path)).isFile())
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(fromRoot('dist/embed', path))]),
  );
}

/** The site is built after the package, whose files it takes. */
export const offerZip = (): Plugin => ({
  name: 'offer-zip',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: `${FOLDER}.zip`, source: zip(readEmbedFolder()) });
  },
  configureServer({ middlewares }) {
    middlewares.use(`/${FOLDER}.zip`, (_request, response, next) => {
      buildEmbedFolder().then(
        (files) => response.setHeader('Content-Type', 'application/zip').end(zip(files)),
        next,
      );
    });
  },
});
