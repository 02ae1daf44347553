import { describe, expect, it } from 'vitest';
import { makeRecord, parseRecord } from '../../../src/labyrinthe/core.js';
import { END, push } from '../support/maze.js';

const saveWith = (names) =>
  makeRecord({ options: { players: 3, names }, seed: 'été', actions: [push('N', 1), END] });
const WRITTEN = saveWith(['Zoé "}" \\', '緑のカエル 🐸', '<b>أحمر</b>']);
const RECORD = JSON.parse(WRITTEN);
/** Without escapes, as release 1 writes it. */
const CLEAN = JSON.stringify(RECORD);
const PRETTY = JSON.stringify(RECORD, null, '\t');

const utf16 = (text) => Buffer.from(text, 'utf16le');
const backwards = (object) => Object.fromEntries(Object.entries(object).reverse());

describe('a save loads the same', () => {
  it.each([
    ['as UTF-8 bytes', Buffer.from(CLEAN)],
    ['as an ArrayBuffer', new TextEncoder().encode(CLEAN).buffer],
    ['as part of a larger buffer', Buffer.from(`xx${CLEAN}xx`).subarray(2, -2)],
    ['as text with a byte order mark', `\uFEFF${CLEAN}`],
    ['as UTF-8 with a byte order mark', Buffer.from(`\uFEFF${CLEAN}`)],
    ['as UTF-16 from Notepad', utf16(`\uFEFF${PRETTY.replaceAll('\n', '\r\n')}`)],
    ['as big-endian UTF-16', utf16(`\uFEFF${CLEAN}`).swap16()],
    ['as UTF-16 with no mark', utf16(`\n${CLEAN}`)],
    ['as big-endian UTF-16 with no mark', utf16(CLEAN).swap16()],
    ['pretty-printed', PRETTY],
    ['with CRLF', PRETTY.replaceAll('\n', '\r\n')],
    ['between blank lines', `\r\n \n${CLEAN}\n\n\t`],
    ['with everything but ASCII escaped', WRITTEN],
    [
      'in another key order',
      JSON.stringify(
        backwards({
          ...RECORD,
          options: backwards(RECORD.options),
          actions: RECORD.actions.map(backwards),
        }),
      ),
    ],
    [
      'with unknown keys at every level',
      JSON.stringify({
        ...RECORD,
        note: 'hi',
        options: { ...RECORD.options, theme: 'dark' },
        actions: RECORD.actions.map((action) => ({ ...action, at: 12 })),
      }),
    ],
  ])('%s', (_, file) => {
    expect(parseRecord(file)).toEqual({ ok: true, record: RECORD, game: parseRecord(CLEAN).game });
  });

  it("in Notepad's older ANSI encoding", () => {
    const text = JSON.stringify(JSON.parse(saveWith(['Zoé', 'Cœur'])));
    expect(parseRecord(Buffer.from(text.replace('œ', '\x9c'), 'latin1')).record).toEqual(
      JSON.parse(text),
    );
  });
});

describe('a save that stops early is called cut short', () => {
  it.each([
    ['text', PRETTY, 1],
    ['escaped text', WRITTEN, 1],
    ['UTF-8', Buffer.from(CLEAN), 1],
    ['UTF-16', utf16(`\uFEFF${CLEAN}`), 4],
  ])('wherever its %s stops', (_, file, shortest) => {
    for (let length = shortest; length < file.length; length++) {
      expect(parseRecord(file.slice(0, length)).error.code, `at ${length}`).toBe('cut-short');
    }
  });
});
