import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

export const fromRoot = (...path: string[]): string => join(ROOT, ...path);

/** The content of built files, by path. */
export type Files = Map<string, string | Uint8Array>;

/** The source of each self-contained file in dist/embed. */
export const EMBEDS = {
  'pond-and-maze': 'src/index.ts',
  'grenouillo-land': 'src/grenouilloland/index.ts',
  'labyrinthe-game': 'src/labyrinthe/index.ts',
  inspector: 'src/inspector/index.ts',
};

export type EmbedName = keyof typeof EMBEDS;

export const EMBED_NAMES = Object.keys(EMBEDS) as EmbedName[];

/** The source of each entry in the package's `exports`. */
export const ENTRIES = [
  ...Object.values(EMBEDS),
  'src/editor/index.ts',
  'src/grenouilloland/core.ts',
  'src/labyrinthe/core.ts',
  'src/levels/campaigns.ts',
  'src/frameworks/react.ts',
  'src/frameworks/vue.ts',
  'src/frameworks/svelte.ts',
].map((path) => fromRoot(path));
