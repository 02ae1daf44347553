// A minifier leaves template literals alone, and ours hold every style sheet and all the markup.
import { transform } from 'lightningcss';
import MagicString from 'magic-string';
import { Visitor, type Plugin } from 'vite';

/** With no targets, nothing is rewritten for older browsers. */
const compactCss = (text: string, filename: string): string =>
  transform({ filename, code: Buffer.from(text), minify: true }).code.toString();

/** A line break and its indentation draw as one space does. */
const compactMarkup = (text: string): string => text.replace(/\s*\n\s*/g, ' ');

export const compactTemplates = (): Plugin => ({
  name: 'compact-templates',
  transform: {
    filter: { id: /\/src\/.*\.ts$/, code: /(css|html|svg)`/ },
    handler(source, id) {
      const code = new MagicString(source);
      new Visitor({
        TaggedTemplateExpression({ tag, quasi: { quasis } }) {
          const name = tag.type === 'Identifier' ? tag.name : '';
          for (const { start, value } of quasis) {
            const { raw } = value;
            const from = source.indexOf(raw, start);
            const replace = (text: string): unknown => code.update(from, from + raw.length, text);
            if (!raw.includes('\n')) continue;
            // A piece of a sheet cannot be parsed, and an escape means one thing here, another in CSS.
            if (name === 'css' && quasis.length === 1 && !raw.includes('\\')) {
              replace(compactCss(raw, id).replaceAll('\\', '\\\\'));
            } else if (['css', 'html', 'svg'].includes(name)) replace(compactMarkup(raw));
          }
        },
      }).visit(this.parse(source));
      return { code: code.toString(), map: code.generateMap({ hires: 'boundary' }) };
    },
  },
});
