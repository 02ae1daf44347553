// Lit and XState expect to be a page's own libraries: they announce themselves on `window`, and
// look there for polyfills and developer tools. The copies in an embed file are a guest's, so those
// lines go. A patch that no longer fits after an upgrade stops the build.
import MagicString from 'magic-string';
import type { Plugin } from 'vite';

type Patch = [find: RegExp, replacement: string];

const NO_VERSION: Patch = [/\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[^"]+"\)/g, '0'];
const NO_POLYFILL: Patch = [/\w+\.\w+PolyfillSupport/g, 'void 0'];

const PATCHES: Record<string, Patch[]> = {
  '/lit-html/lit-html.js': [NO_VERSION, NO_POLYFILL],
  '/lit-element/lit-element.js': [NO_VERSION, NO_POLYFILL],
  '/@lit/reactive-element/reactive-element.js': [
    NO_VERSION,
    NO_POLYFILL,
    // Only decorators use this metadata, and the source has none.
    [/Symbol\.metadata\?\?=Symbol\("metadata"\),\w+\.litPropertyMetadata\?\?=new WeakMap/g, '0'],
    [/this\[Symbol\.metadata\]/g, 'null'],
  ],
  '/xstate/dist/xstate-dev.esm.js': [
    [/const devToolsAdapter = [^]*?\n};/g, 'const devToolsAdapter = () => {};'],
  ],
};

export const keepLibrariesPrivate = (): Plugin => ({
  name: 'keep-libraries-private',
  transform: {
    filter: { id: /node_modules/ },
    handler(code, id) {
      const [, patches] = Object.entries(PATCHES).find(([file]) => id.endsWith(file)) ?? [];
      if (!patches) return null;
      const edited = new MagicString(code);
      for (const [find, replacement] of patches) {
        if (code.search(find) < 0) this.error(`${id} no longer holds ${find}.`);
        edited.replace(find, replacement);
      }
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  },
});
