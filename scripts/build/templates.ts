// A JavaScript minifier may not touch the text of a tagged template, so Lit's are minified first.
import MagicString from 'magic-string';
import { Visitor, parseSync, type Plugin } from 'vite';
import { BINDING, minifyMarkup } from './markup.js';
import { minifyStyles } from './styles.js';

const MINIFIERS: Record<string, ((text: string) => string) | undefined> = {
  html: (text) => minifyMarkup(text, 'html'),
  svg: (text) => minifyMarkup(text, 'svg'),
  css: minifyStyles,
};

/** Writes text as it must stand between backticks, in ASCII. */
const escape = (text: string): string =>
  text
    .replace(/[\\`]|\$(?={)/g, '\\$&')
    .replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const minifyTemplates = (): Plugin => ({
  name: 'minify-templates',
  // By then the types are gone.
  enforce: 'post',
  transform: {
    filter: { id: /\.ts$/, code: /\b(html|svg|css)`/ },
    handler(code, id) {
      const edited = new MagicString(code);
      new Visitor({
        TaggedTemplateExpression({ tag, quasi: { quasis } }) {
          const minify = tag.type === 'Identifier' && MINIFIERS[tag.name];
          if (!minify) return;
          const texts = minify(quasis.map(({ value }) => value.cooked).join(BINDING)).split(
            BINDING,
          );
          if (texts.length !== quasis.length) {
            throw new Error(`A template in ${id} has a binding inside a comment.`);
          }
          quasis.forEach(({ start, end }, index) => {
            if (start < end) edited.update(start, end, escape(texts[index]));
          });
        },
      }).visit(parseSync(id, code, { lang: 'js' }).program);
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  },
});
