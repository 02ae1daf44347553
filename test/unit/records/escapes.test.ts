import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openRecord, writeRecord } from '../../../src/core/record.js';
import * as pond from '../../../src/grenouilloland/core.js';
import { rulebook } from '../../../src/grenouilloland/rules/rulebook.js';
import * as maze from '../../../src/labyrinthe/core.js';

const ASCII = /^[ -\x7f]*$/;

describe('a save is written in ASCII', () => {
  it('with \\u escapes in its seed and its names', () => {
    expect(pond.makeRecord({ seed: 'étang' })).toContain('"seed":"\\u00e9tang"');
    expect(maze.makeRecord({ options: { names: ['Zoé', '🐸'] } })).toContain(
      '"names":["Zo\\u00e9","\\ud83d\\udc38"]',
    );
  });

  it('whatever the seed, which reads back the same', () => {
    const units = fc.nat(0xffff).map((code) => String.fromCharCode(code));
    fc.assert(
      fc.property(fc.string({ unit: fc.oneof(units, fc.constantFrom('\\', 'u', '"')) }), (seed) => {
        const text = pond.makeRecord({ seed });
        expect(text).toMatch(ASCII);
        expect(pond.parseRecord(text).record.seed).toBe(seed);
      }),
    );
  });

  it('also after loading one that was not', () => {
    const escaped = pond.makeRecord({ seed: 'étang' });
    const { match } = openRecord(rulebook, JSON.stringify(JSON.parse(escaped)));
    expect(writeRecord(rulebook, match)).toBe(escaped);
  });

  it('unless the escapes would make it too large to load', () => {
    const seed = 'é'.repeat(400_000);
    expect(pond.parseRecord(pond.makeRecord({ seed })).record.seed).toBe(seed);
  });
});

describe.each(['étang', 'e\u0301tang', '池 🐸'])('the seed %j gives the same pond', (seed) => {
  it.each([
    ['composed', (text) => text.normalize('NFC')],
    ['decomposed', (text) => text.normalize('NFD')],
    ['read as Latin-1 and saved as UTF-8', (text) => Buffer.from(text).toString('latin1')],
    ['saved as Latin-1', (text) => Buffer.from(text, 'latin1')],
  ])('once its save has been %s', (_, edit) => {
    const text = pond.makeRecord({ seed });
    expect(pond.parseRecord(edit(text))).toEqual(pond.parseRecord(text));
  });
});
