import { describe, expect, it } from 'vitest';
import { BINDING, minifyMarkup } from '../../../scripts/build/markup.js';
import { minifyStyles } from '../../../scripts/build/styles.js';

/** `$` stands for a binding. */
const withBindings = (minify, text, ...rest) =>
  minify(text.replaceAll('$', BINDING), ...rest).replaceAll(BINDING, '$');

describe('minifying markup', () => {
  it.each([
    ['keeps one space between inline things', '<b>a</b>\n  <i>$</i>\n $', '<b>a</b> <i>$</i> $'],
    ['drops space beside blocks', '<div>\n <p> a </p>\n $\n</div>', '<div><p>a</p>$</div>'],
    ['keeps no-break spaces', '<p>\u00a0a\u00a0</p>', '<p>\u00a0a\u00a0</p>'],
    ['keeps preformatted text', '<pre> a\n  b</pre>', '<pre> a\n  b</pre>'],
    ['keeps the text of attributes', '<a\n title="a  > b"\n>', '<a title="a  > b">'],
    [
      'keeps every kind of binding',
      '<a .x=$ ?y="$"\n @z=$ $ b="c $">',
      '<a .x=$ ?y=$ @z=$ $ b="c $">',
    ],
    ['drops comments', '<b><!-- <i> --></b>', '<b></b>'],
    ['keeps space after a drawing', '<svg>\n <g />\n</svg> a', '<svg><g /></svg> a'],
  ])('%s', (_name, given, expected) => {
    expect(withBindings(minifyMarkup, given, 'html')).toBe(expected);
  });

  it.each([
    ['shortens paths', '<path d="M 0.5 -1 L 10.5 0.25\n z" />', '<path d="M.5-1L10.5 .25z"/>'],
    ['keeps bound numbers apart', '<path d="M $ $ h 2" />', '<path d="M$ $h2"/>'],
    ['keeps a slash out of a binding', '<use x=$ />', '<use x=$ />'],
    [
      'keeps space only in text',
      '<g>\n <text>a <tspan>b</tspan></text>\n</g>',
      '<g><text>a <tspan>b</tspan></text></g>',
    ],
  ])('in a drawing %s', (_name, given, expected) => {
    expect(withBindings(minifyMarkup, given, 'svg')).toBe(expected);
  });
});

describe('minifying styles', () => {
  it.each([
    ['drops comments and space', "/* it's */\na > b,\nc {\n  top: 0.5px;\n}\n", 'a>b,c{top:.5px}'],
    [
      'keeps descendants and sums',
      'a :hover { top: calc(1px + 10.5%) }',
      'a :hover{top:calc(1px + 10.5%)}',
    ],
    ['keeps strings', "a { content: ' /* ; */ ' }", "a{content:' /* ; */ '}"],
    ['keeps bindings apart', 'a { margin: $ $; }', 'a{margin:$ $}'],
    [
      'lowers nothing',
      '@container (width > 9em) and (height > 1em) { a { color: light-dark(red, color-mix(in srgb, red 5%, blue)); } }',
      '@container (width>9em) and (height>1em){a{color:light-dark(red,color-mix(in srgb,red 5%,blue))}}',
    ],
  ])('%s', (_name, given, expected) => {
    expect(withBindings(minifyStyles, given)).toBe(expected);
  });
});
