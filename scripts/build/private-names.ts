// A shadow root does not scope every name. A page's `@property --size` gives our `--size` its type
// too, and its `@container card` or `animation: spin` on a `::part` may find ours. So the build
// puts a prefix before each name that is not public, and the source keeps the short ones.
import MagicString from 'magic-string';
import { Visitor, type Plugin } from 'vite';

const PREFIX = 'pnm-';

/** Each matches what comes just before a name. */
const VARIABLE = /(?<![\w!-])--(?!(game|pond|maze|inspector|editor)-)(?=[a-z])/g;
const CONTAINER = /(@container|\bcontainer(-name)?:) (?!(not|none)\b)(?=[a-z][\w-]*[ ;])/g;
const KEYFRAMES = /(@keyframes|\banimation(-name)?:) (?!none\b)/g;

/** The places in a text where a private name begins. */
function namesIn(text: string, file: string): number[] {
  const ends = (pattern: RegExp): number[] =>
    [...text.matchAll(pattern)].map((found) => found.index + found[0].length);
  const animations = ends(KEYFRAMES);
  if (animations.some((at) => !/^[a-z][\w-]*[^,;{]*[;{]/.test(text.slice(at)))) {
    throw new Error(`${file}: an "animation" must begin with its name, and have only one.`);
  }
  return [...ends(VARIABLE), ...ends(CONTAINER), ...animations];
}

export const privateNames = (): Plugin => ({
  name: 'private-names',
  transform: {
    filter: { id: { include: /\/src\/.*\.ts$/, exclude: /\/(node_modules|locales)\// } },
    handler(source, id) {
      const code = new MagicString(source);
      const rename = ({ start, end }: { start: number; end: number }): void => {
        for (const at of namesIn(source.slice(start, end), id)) code.appendLeft(start + at, PREFIX);
      };
      new Visitor({ TemplateElement: rename, Literal: rename }).visit(this.parse(source));
      if (!code.hasChanged()) return null;
      return { code: code.toString(), map: code.generateMap({ hires: 'boundary' }) };
    },
  },
});
