import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeRecord, parseRecord } from '../../../src/labyrinthe/core.js';
import { TEXTS } from '../../../src/labyrinthe/texts.js';
import { createTranslator } from '../../../src/widget/translate.js';
import { END, push } from '../support/maze.js';

const SAVE = makeRecord({ seed: 'owl', actions: [push('N', 1), END] });

function causeOf(file) {
  const { error } = parseRecord(file);
  expect(error.code).toBe('not-json');
  expect(error.message).toBe(`This is not a save: it is not JSON. ${error.cause.message}`);
  return error.cause;
}

describe('text that is not JSON is refused with the place of', () => {
  it.each([
    ['a word', 'hello', 1, 1],
    ['a web page', '<!doctype html>', 1, 1],
    ['a picture', new Uint8Array([0x89, 0x50, 0x4e, 0x47]), 1, 1],
    ['a single quote', "{'format': 1}", 1, 2],
    ['a curly quote', '{\n  “format”: 1\n}', 2, 3],
    ['a trailing comma', '{"format": 1,}', 1, 14],
    ['a missing comma', '{\n  "format": 1\n  "game": ""\n}', 3, 3],
    ['a missing quote', '{"format: 1, "game": ""}', 1, 15],
    ['a missing brace', '{"actions": [{"type": "end", {"type": "end"}]}', 1, 30],
    ['a comment', '{\n// mine\n}', 2, 1],
    ['a line break in a string', '{"seed": "a\nb"}', 1, 12],
    ['a bad escape', '{"seed": "C:\\games"}', 1, 13],
    ['text after the end', `${SAVE}}`, 1, SAVE.length + 1],
    ['a mistake after CRLF', '{\r\n\r\n x}', 3, 2],
    ['a mistake after CR', '{\r\r x}', 3, 2],
    ['a mistake after blank lines', '\n\n  {x}', 3, 4],
    ['a mistake after a byte order mark', '\uFEFF{x}', 1, 2],
    ['a mistake in UTF-16', Buffer.from('\uFEFF{\n x}', 'utf16le'), 2, 2],
    ['a mistake after an emoji', '{"🐸": x}', 1, 7],
    ['a mistake after a repeated key', '{"a": 1, "a": 2, x}', 1, 18],
    ['a mistake after text like an error', '{"at position 99": x}', 1, 20],
  ])('%s', (_, file, line, column) => {
    expect(causeOf(file)).toEqual({
      code: 'bad-syntax',
      message: `The first mistake is at line ${line}, column ${column}.`,
      values: { line: String(line), column: String(column) },
    });
  });

  it('whatever a slip of the hand does to a save', () => {
    const slip = fc.constantFrom('', ...'{}[]",:\\/-+.0eEu x\t\n\0\u00a0');
    fc.assert(
      fc.property(fc.nat(SAVE.length), fc.nat(2), slip, (at, removed, typed) => {
        const { error } = parseRecord(SAVE.slice(0, at) + typed + SAVE.slice(at + removed));
        if (error?.code === 'not-json') expect(error.cause.code).toBe('bad-syntax');
      }),
      { numRuns: 1000 },
    );
  });
});

describe('with no place to name, the refusal says that', () => {
  it('the file is empty', () => {
    const transferred = new ArrayBuffer(8);
    structuredClone(transferred, { transfer: [transferred] });
    for (const file of ['', ' \n', '\uFEFF', new Uint8Array(0), transferred]) {
      expect(causeOf(file).code).toBe('empty-file');
    }
  });

  it('it is nested too deeply', () => {
    expect(causeOf('['.repeat(1e6)).code).toBe('too-deep');
  });
});

describe('what is neither text nor bytes', () => {
  it.each([
    ['File', new File([SAVE], 'save.json')],
    ['Blob', new Blob([SAVE])],
    ['Promise', new Blob([SAVE]).text()],
    ['Object', JSON.parse(SAVE)],
    ['Object', { byteLength: 5 }],
    ['Array', []],
    ['DataView', new DataView(new ArrayBuffer(8))],
    ['Number', 7],
    ['Null', null],
    ['Undefined', undefined],
  ])('is named as %s, beside what is taken', (type, given) => {
    expect(causeOf(given)).toEqual({
      code: 'wrong-type',
      message: expect.stringContaining(
        `a string, a Uint8Array or an ArrayBuffer, but got ${type}.`,
      ),
      values: { type },
    });
  });

  it('does not include the bytes of another frame', () => {
    const bytes = runInNewContext('Uint8Array.from(codes)', { codes: Buffer.from(SAVE) });
    expect([parseRecord(bytes).ok, parseRecord(bytes.buffer).ok]).toEqual([true, true]);
  });
});

describe('translated', () => {
  const say = (file, language, messages = null) =>
    createTranslator(TEXTS, language, messages).error(parseRecord(file).error);

  it('the cause is in French too', () => {
    expect(say('{\n x}', 'fr')).toMatch(/pas du JSON\. La .* ligne 2, colonne 2\.$/);
    expect(say('', 'fr')).toMatch(/Il est vide\.$/);
    expect(say('['.repeat(1e6), 'fr')).toMatch(/trop imbriqués\.$/);
    expect(say(new Blob(), 'fr')).toMatch(/Il faut une chaîne.*et non Blob\./);
  });

  it('a far column is not rounded', () => {
    expect(say(`${' '.repeat(123_456)}x`, 'en')).toMatch(/column 123457\.$/);
  });

  it('a page’s own text for the code serves for every cause', () => {
    for (const file of ['x', '', 7]) {
      expect(say(file, 'de', { 'error.not-json': 'Kein JSON.' })).toBe('Kein JSON.');
    }
  });
});
