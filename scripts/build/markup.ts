// General HTML minifiers expect whole documents: they close, move and drop the tags of a fragment,
// and misread Lit's bindings. This one only takes out what no browser would draw.

/** Stands for a `${...}` while a template is minified as one text. */
export const BINDING = '\uE000';

const TOKEN = /<!--[^]*?-->|<\/?[a-z](?:"[^"]*"|'[^']*'|[^"'>])*>|[^<]+|</gi;
const ATTRIBUTE = /([^\s=/>]+)(?:\s*=\s*("[^"]*"|'[^']*'|[^\s>]+))?/g;
const SPACE = /[ \t\r\n]+/g;

/** Space beside these tags is not drawn. Prettier relies on the same when it lays out templates. */
const BLOCK =
  /^<\/?(article|aside|br|d[dlt]|details|dialog|div|fieldset|figure|figcaption|footer|form|h[1-6]|header|hr|legend|li|main|menu|nav|[ou]l|option|p|section|summary|t[dhr]|table|tbody|thead)[\s/>]/;

const shortenPath = (path: string): string =>
  path
    .replace(/ ?([a-z]) ?/gi, '$1')
    .replace(/(?<![\d.\uE000])0\.(?=\d)/g, '.')
    .replace(/ -/g, '-');

function minifyAttribute(name: string, given: string | undefined): string {
  if (given === undefined) return name;
  const isQuoted = /^["']/.test(given);
  let value = isQuoted ? given.slice(1, -1) : given;
  if (['d', 'class', 'part', 'points'].includes(name)) value = value.replace(SPACE, ' ').trim();
  if (name === 'd') value = shortenPath(value);
  // Quotes stay on plain values: gzip does better when attributes all look alike.
  const quote = isQuoted && value !== BINDING ? given[0] : '';
  return `${name}=${quote}${value}${quote}`;
}

function minifyTag(tag: string): string {
  const [, opening, inside, closing] = /^(<\/?[^\s/>]+)([^]*?)(\/?>)$/.exec(tag) ?? [];
  const attributes = [...inside.matchAll(ATTRIBUTE)].map(([, name, value]) =>
    minifyAttribute(name, value),
  );
  const start = [opening, ...attributes].join(' ');
  // An unquoted value would take the slash for its own.
  return closing === '/>' && !start.endsWith('"') ? `${start} />` : start + closing;
}

const isTag = (token: string): boolean => /^<\/?[a-z]/i.test(token);

/** Minifies the text of an `html` or `svg` template. */
export function minifyMarkup(markup: string, language: 'html' | 'svg'): string {
  const tokens = (markup.match(TOKEN) ?? []).filter((token) => !token.startsWith('<!--'));
  const open = { svg: language === 'svg' ? 1 : 0, text: 0, verbatim: 0 };
  return tokens
    .map((token, index) => {
      if (isTag(token)) {
        const step = token.startsWith('</') ? -1 : token.endsWith('/>') ? 0 : 1;
        if (/^<\/?svg\b/.test(token)) open.svg += step;
        if (/^<\/?(text|tspan|title|desc|foreignObject)\b/.test(token)) open.text += step;
        if (/^<\/?(pre|textarea|script|style)\b/.test(token)) open.verbatim += step;
        return minifyTag(token);
      }
      if (open.verbatim) return token;
      if (open.svg && !open.text) return token.replace(SPACE, ' ').trim();
      let text = token.replace(SPACE, ' ');
      if (BLOCK.test(tokens[index - 1] ?? '')) text = text.replace(/^ /, '');
      if (BLOCK.test(tokens[index + 1] ?? '')) text = text.replace(/ $/, '');
      return text;
    })
    .join('');
}
