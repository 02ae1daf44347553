import { existsSync } from 'node:fs';
import type { Plugin } from 'vite';

/**
 * A self-contained file inlines all that it imports, on demand or not. To keep something out of
 * those files, put `NAME.self-contained.ts` beside `NAME.ts`: they then get that module instead.
 */
export const selfContained = (): Plugin => ({
  name: 'self-contained',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^\..*\.js$/ },
    async handler(source, importer) {
      const resolved = await this.resolve(source, importer);
      const standIn = resolved?.id.replace(/\.ts$/, '.self-contained.ts');
      return standIn && standIn !== resolved?.id && existsSync(standIn) ? standIn : resolved;
    },
  },
});
