// Gzip has no exact share for a module, so each gets what the file would lose without it. Text that
// several modules repeat is then nobody's, and the shares add up to less than the file.
import { SourceMap, type SourceMapping } from 'node:module';
import { gzipSync } from 'node:zlib';
import type { Embed } from './embed.js';
import { packageOf } from './licences.js';

export interface Weight {
  part: string;
  minified: number;
  gzip: number;
}

export const gzipSize = (text: string): number => gzipSync(text, { level: 9 }).length;

const partOf = (source = ''): string =>
  packageOf(source) ?? /src\/.*/.exec(source)?.[0] ?? '(the rest)';

/** The code, cut wherever it passes from one module or package to another. */
function cut({ chunk: { code, map } }: Embed): { part: string; text: string }[] {
  const sources = new SourceMap(JSON.parse(String(map)));
  const runs: { part: string; text: string }[] = [];
  code.split('\n').forEach((line, row) => {
    for (let column = 0; column < line.length; column++) {
      const { originalSource } = sources.findEntry(row, column) as Partial<SourceMapping>;
      const part = partOf(originalSource);
      if (runs.at(-1)?.part !== part) runs.push({ part, text: '' });
      runs[runs.length - 1].text += line[column];
    }
  });
  return runs;
}

/** What each module and package weighs in an embed built with a source map, heaviest first. */
export function weigh(embed: Embed): Weight[] {
  const runs = cut(embed);
  const without = (left?: string): string =>
    runs.map(({ part, text }) => (part === left ? '' : text)).join('');
  const whole = without();
  const wholeGzip = gzipSize(whole);
  return [...new Set(runs.map(({ part }) => part))]
    .map((part) => {
      const rest = without(part);
      return { part, minified: whole.length - rest.length, gzip: wholeGzip - gzipSize(rest) };
    })
    .sort((one, other) => other.gzip - one.gzip);
}
