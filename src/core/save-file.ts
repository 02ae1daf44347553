// Saves pass through editors and mail on their way back, so this accepts text as people keep it.
import { refuseAsNotJson, refuseBrokenJson } from './json-fault.js';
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

/** Such as `File` or `Null`. Unlike `instanceof`, this also knows a value from another frame. */
const typeOf = (value: unknown): string =>
  Object.prototype.toString.call(value).slice('[object '.length, -1);

const BYTE_TYPES = /^((Uint8|Uint8Clamped|Int8)Array|(Shared)?ArrayBuffer)$/;

function readText(file: SaveFile): Attempt<{ text: string }> {
  if (typeof file === 'string') return isTooLarge(file) ? refuseSize() : { ok: true, text: file };
  const type = typeOf(file);
  if (!BYTE_TYPES.test(type)) return refuseAsNotJson('wrong-type', { type });
  if (file.byteLength > MAX_BYTES) return refuseSize();
  // A buffer that was transferred elsewhere has no length, and throws if it is read.
  return { ok: true, text: file.byteLength ? decode(new Uint8Array(file)) : '' };
}

export function parseJson(file: SaveFile): Attempt<{ json: unknown }> {
  const read = readText(file);
  if (!read.ok) return read;
  try {
    // Trimming also drops a byte order mark.
    return { ok: true, json: JSON.parse(read.text.trim()) };
  } catch {
    return refuseBrokenJson(read.text);
  }
}

const escapeUnit = (unit: string): string =>
  `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * JSON in ASCII. An editor may recompose or re-encode an accent, and a seed that differs by one
 * code point is another game.
 */
export function writeJson(value: object): string {
  const json = JSON.stringify(value);
  const ascii = json.replace(/[\u0080-\uffff]/g, escapeUnit);
  // Escapes are longer than UTF-8, and must not make a save too large to load again.
  return ascii.length > MAX_BYTES ? json : ascii;
}
