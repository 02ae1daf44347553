// Each engine words the errors of `JSON.parse` differently, and WebKit gives no position. So text
// that it has refused is read again by a library, which says the same everywhere.
import { parse } from 'lossless-json';
import { refuse } from './reasons.js';
import type { Refusal, Values } from './result.js';

type Cause = 'bad-syntax' | 'empty-file' | 'too-deep' | 'wrong-type';

/** The most characters that a cut can leave of a token: an escape less its last digit. */
const LONGEST_STUMP = 5;

export const refuseAsNotJson = (cause: Cause, values?: Values): Refusal =>
  refuse('not-json', undefined, refuse(cause, values).error);

/** The index of the first mistake. There is none to give if the parser runs out of stack. */
function findFault(json: string): number | undefined {
  try {
    // Like `JSON.parse`, accept a repeated key.
    parse(json, null, { onDuplicateKey: () => undefined });
  } catch (error) {
    const position = /at position (\d+)$/.exec(String(error));
    if (position) return Number(position[1]);
  }
  return undefined;
}

/** Whether text starts as a JSON object and stops before closing it. */
function isLeftOpen(text: string): boolean {
  if (!/^{\s*("|$)/.test(text)) return false;
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '\\') index++;
    else if (character === '"') quoted = !quoted;
    else if (!quoted && character === '{') depth++;
    else if (!quoted && character === '}') depth--;
  }
  return depth > 0;
}

/** Counted from 1, as in an editor. They are strings, which a translator does not round. */
function lineAndColumn(text: string, index: number): Values {
  const lines = text
    .slice(0, index)
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/);
  const column = [...lines[lines.length - 1]].length + 1;
  return { line: String(lines.length), column: String(column) };
}

/** Says what is wrong with a text that is not JSON. */
export function refuseBrokenJson(text: string): Refusal {
  const json = text.trim();
  if (!json) return refuseAsNotJson('empty-file');
  const fault = findFault(json);
  if (fault === undefined) return refuseAsNotJson('too-deep');
  // A quote or a brace lost in the middle leaves the object open too.
  if (json.length - fault <= LONGEST_STUMP && isLeftOpen(json)) return refuse('cut-short');
  const blanksBefore = text.length - text.trimStart().length;
  return refuseAsNotJson('bad-syntax', lineAndColumn(text, blanksBefore + fault));
}
