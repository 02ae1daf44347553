// An embed file is one function that runs at once and exports nothing, so it loads as a classic
// script or as a module, and leaves no name behind.
import { build, type Plugin, type Rolldown } from 'vite';
import { EMBEDS, fromRoot, ROOT, type EmbedName } from './entries.js';
import { shortNotice } from './licences.js';
import { keepLibrariesPrivate } from './private-libraries.js';
import { minifyTemplates } from './templates.js';

export interface Embed {
  name: EmbedName;
  /** The whole file: the licence notice, a hint to the compiler, then the code. */
  text: string;
  chunk: Rolldown.OutputChunk;
}

/** Asks V8 to compile the file as it arrives, off the main thread, and not each function on first use. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

const ENTRY = '\0embed';

/** Imports the source for its effect alone, which drops the exports. */
const withoutExports = (source: string): Plugin => ({
  name: 'without-exports',
  resolveId: (id) => (id === ENTRY ? id : null),
  load: (id) => (id === ENTRY ? `import ${JSON.stringify(source)};` : null),
});

interface Options {
  sourcemap?: boolean;
  /** Leaves out Terser, which takes seconds to save less than one per cent. */
  quick?: boolean;
}

export async function buildEmbed(
  name: EmbedName,
  { sourcemap, quick }: Options = {},
): Promise<Embed> {
  const { output } = (await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    // Named outright, because the development server calls this too.
    resolve: { conditions: ['module', 'browser', 'production'] },
    plugins: [withoutExports(fromRoot(EMBEDS[name])), keepLibrariesPrivate(), minifyTemplates()],
    build: {
      write: false,
      // Native private fields are shorter than their stand-ins, and get one-letter names.
      target: 'es2022',
      sourcemap: sourcemap && 'hidden',
      modulePreload: false,
      // Terser, then the bundler's own minifier: each finds bytes that the other misses.
      minify: !quick && 'terser',
      terserOptions: { ecma: 2020, compress: { passes: 2 }, mangle: false },
      rolldownOptions: {
        input: ENTRY,
        checks: { pluginTimings: false },
        treeshake: { manualPureFunctions: ['html', 'svg', 'css'] },
        output: {
          format: 'iife',
          strict: true,
          comments: false,
          // In ASCII, French survives a page of any charset.
          minify: {
            compress: true,
            mangle: true,
            codegen: { removeWhitespace: true, asciiOnly: true },
          },
        },
      },
    },
  })) as Rolldown.RolldownOutput;
  const [chunk] = output;
  const text = `${shortNotice(chunk.moduleIds)}\n${COMPILE_HINT}\n${chunk.code}`;
  return { name, text, chunk };
}
