// Saves pass through editors and mail on their way back, so this accepts text as people keep it.
import { refuse } from './reasons.js';
import type { Attempt, Refusal } from './result.js';

const MAX_MEGABYTES = 2;
export const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

/** A save as text, or the bytes of its file in UTF-8, UTF-16 or Windows-1252. */
export type SaveFile = string | Uint8Array | ArrayBuffer;

export const refuseSize = (): Refusal => refuse('too-large', { limit: MAX_MEGABYTES });

export const isTooLarge = (text: string): boolean =>
  text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES;

function decode(bytes: Uint8Array): string {
  // Streaming forgives a last character cut in two, so that such a save is called cut short.
  const read = (encoding: string, fatal = false): string =>
    new TextDecoder(encoding, { fatal }).decode(bytes, { stream: true });
  // JSON starts with an ASCII character, so UTF-16 shows by its mark or by a zero byte.
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return read('utf-16be');
  if (first === 0xff || second === 0) return read('utf-16le');
  try {
    return read('utf-8', true);
  } catch {
    return read('windows-1252');
  }
}

/** Whether text starts as a JSON object and stops before closing it. */
function isCutShort(text: string): boolean {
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

export function parseJson(file: SaveFile): Attempt<{ json: unknown }> {
  const isText = typeof file === 'string';
  if (!isText && !(file?.byteLength > 0)) return refuse('not-json');
  if (isText ? isTooLarge(file) : file.byteLength > MAX_BYTES) return refuseSize();
  // Trimming also drops a byte order mark.
  const text = (isText ? file : decode(new Uint8Array(file))).trim();
  try {
    return { ok: true, json: JSON.parse(text) };
  } catch {
    return refuse(isCutShort(text) ? 'cut-short' : 'not-json');
  }
}
