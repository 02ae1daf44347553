import { TAGS, type GameName } from '../site.js';

/** Past this length, each attribute takes a line. */
const LINE_LENGTH = 64;
const ENTITIES: Partial<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};

/** Letters beyond ASCII are escaped too, so that they survive in a page of any encoding. */
const escape = (value: string): string =>
  value.replace(
    /[&<>"\u00a0-\u{10ffff}]/gu,
    (sign) => ENTITIES[sign] ?? `&#${sign.codePointAt(0)};`,
  );

export const fileOf = (game: GameName): string => `${TAGS[game]}.js`;

/** The HTML to paste into a page that stands beside the game's file. */
export function makeSnippet(game: GameName, attributes: Map<string, string>): string {
  const tag = TAGS[game];
  const written = [...attributes].map(([name, value]) =>
    value ? `${name}="${escape(value)}"` : name,
  );
  const oneLine = [tag, ...written].join(' ');
  const opening = oneLine.length <= LINE_LENGTH ? oneLine : `${[tag, ...written].join('\n  ')}\n`;
  return `<script src="${fileOf(game)}"></script>\n<${opening}></${tag}>`;
}
