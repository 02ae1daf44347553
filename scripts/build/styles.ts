// Only comments and space go. A CSS compiler saved no more once gzipped, and may merge or rewrite
// rules, so that the embed files would no longer look exactly like the source.
const STRING = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')/;
const STRING_OR_COMMENT = new RegExp(`${STRING.source}|/\\*[^]*?\\*/`, 'g');

const tighten = (code: string): string =>
  code
    .replace(/\s+/g, ' ')
    .replace(/ ?([{};,>~/]) ?/g, '$1')
    .replace(/([:(]) /g, '$1')
    .replace(/ ([)!])/g, '$1')
    .replace(/;}/g, '}')
    .replace(/(?<=[ :,(/]-?)0\.(?=\d)/g, '.');

/** Minifies the text of a `css` template. */
export const minifyStyles = (css: string): string =>
  css
    .replace(STRING_OR_COMMENT, '$1')
    .split(STRING)
    .map((piece, index) => (index % 2 ? piece : tighten(piece)))
    .join('')
    .trim();
