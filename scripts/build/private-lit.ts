// Lit notes its versions on `globalThis`, looks there for a page's polyfills, and adds
// `Symbol.metadata`. An embed file leaves no global, so its copy of Lit is given a stand-in.
import { transformWithOxc, type Plugin } from 'vite';

const LIT = /node_modules\/(lit|lit-html|lit-element|@lit)\//;

/** What Lit needs of the real global object. */
const STAND_IN = `const litGlobal = {
  trustedTypes: globalThis.trustedTypes,
  ShadowRoot: globalThis.ShadowRoot,
};`;

const define = {
  globalThis: 'litGlobal',
  litPropertyMetadata: 'litGlobal.litPropertyMetadata',
  'Symbol.metadata': 'litGlobal.metadata',
};

/** The bundler's own `define` would reach every module. This one reaches only Lit's. */
export const privateLit = (): Plugin => ({
  name: 'private-lit',
  intro: ({ moduleIds }) => (moduleIds.some((id) => LIT.test(id)) ? STAND_IN : ''),
  transform: {
    filter: { id: LIT },
    async handler(source, id) {
      const { code, map } = await transformWithOxc(source, id, { define, tsconfig: false });
      return { code, map };
    },
  },
});
