// An embed file is one function that runs at once and exports nothing, so it loads as a classic
// script or as a module, and leaves no name behind.
import { build, type Plugin, type Rolldown } from 'vite';
import { EMBEDS, fromRoot, ROOT, type EmbedName } from './entries.js';
import { shortNotice } from './licences.js';
import { privateLit } from './private-lit.js';

export interface Embed {
  name: EmbedName;
  /** The whole file: the licence notice, then the code. */
  text: string;
  chunk: Rolldown.OutputChunk;
}

const ENTRY = '\0embed';

/** Imports the source for its effect alone, which drops the exports. */
const withoutExports = (source: string): Plugin => ({
  name: 'without-exports',
  resolveId: (id) => (id === ENTRY ? id : null),
  load: (id) => (id === ENTRY ? `import ${JSON.stringify(source)};` : null),
});

/** In ASCII, French survives a page of any charset. The minifier would skip Lit's templates. */
const toAscii = (code: string): string =>
  code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export async function buildEmbed(name: EmbedName, { sourcemap = false } = {}): Promise<Embed> {
  const { output } = (await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    // Named outright, because the development server calls this too.
    resolve: { conditions: ['module', 'browser', 'production'] },
    plugins: [withoutExports(fromRoot(EMBEDS[name])), privateLit()],
    build: {
      write: false,
      // Native private fields are shorter than their stand-ins, and get one-letter names.
      target: 'es2022',
      sourcemap: sourcemap && 'hidden',
      modulePreload: false,
      rolldownOptions: {
        input: ENTRY,
        checks: { pluginTimings: false },
        treeshake: { manualPureFunctions: ['html', 'svg', 'css'] },
        output: { format: 'iife', strict: true, comments: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  const [chunk] = output;
  const text = `${shortNotice(chunk.moduleIds)}\n${toAscii(chunk.code)}`;
  return { name, text, chunk };
}
