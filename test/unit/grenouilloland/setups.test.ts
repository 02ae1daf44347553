import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeSetup, newGame } from '../../../src/grenouilloland/core.js';
import { parseSetup } from '../../../src/grenouilloland/rules/notation.js';
import { PAD_KINDS, PADS } from '../../../src/grenouilloland/rules/pads.js';
import { check } from '../support/common.js';
import { pad } from '../support/pond.js';
import { anyPosition, SMALL } from '../support/still.js';

const POND = [
  [pad('food'), pad('doping'), pad('immortal')],
  [pad('plain'), null, pad('poison', 1)],
  [pad('immortal'), pad('plain'), pad('deadly', 2)],
];

describe('a pond’s setup', () => {
  it('is written row by row, with a stride of one less than the side by default', () => {
    expect(makeSetup({ pond: POND })).toBe(SMALL);
    expect(newGame({ setup: SMALL })).toMatchObject({ pond: POND, ageing: { stride: 2 } });
  });

  it('has a letter of its own for each kind of pad', () => {
    const letters = [...'we', ...PAD_KINDS.map((kind) => PADS[kind].letter)];
    expect(letters.join('')).toMatch(/^[a-z]+$/);
    expect(new Set(letters).size).toBe(letters.length);
  });

  it('comes back as the position that it was made from, and needs no escaping', () =>
    check(
      fc.property(anyPosition(), (position) => {
        const setup = makeSetup(position);
        expect(encodeURIComponent(setup)).toBe(setup);
        expect(parseSetup(setup).position).toEqual(position);
      }),
      300,
    ));

  it.each([
    ` \r\n${SMALL}\n`,
    `${SMALL}.`,
    `“${SMALL.toUpperCase()}”`,
    SMALL.replaceAll('-', '–\n'),
  ])('opens as %j, and is tidied', (setup) => {
    expect(newGame({ setup }).options.setup).toBe(SMALL);
  });

  it('is refused wherever it is cut short', () =>
    check(
      fc.property(anyPosition(), (position) => {
        const setup = makeSetup(position);
        for (let length = 0; length < setup.length; length++) {
          const { error } = parseSetup(setup.slice(0, length));
          expect(error.code).toBe(length < 'pond1'.length ? 'not-a-setup' : 'setup-cut-short');
        }
      }),
      20,
    ));

  it('is refused unread when it is huge', () => {
    expect(parseSetup(SMALL.padEnd(5_000_000)).error.code).toBe('setup-too-long');
  });

  it.each([
    ['pond1-s2-fdi-pqt-ipx-end', 'bad-letter', /Row 2, column 2.*"q"/],
    ['pond1-s2-fdi-pwt3-ipx-end', 'bad-letter', /Row 2, column 3.*"t3"/],
    ['pond1-s2-fdi-pw-ipx-end', 'row-length', /Row 2, column 3.*3 squares/],
    ['pond1-s2-fdp-pwt-ipx-end', 'needs-immortal', /Row 1, column 3/],
    ['pond1-s2-fdi-pwt-i1px-end', 'needs-immortal', /Row 3, column 1/],
    ['pond1-s2-fdi-pit-ipx-end', 'stray-immortal', /Row 2, column 2/],
    ['pond1-s2-pi-ip-end', 'pond-size', /3 to 7 rows, not 2/],
    ['pond1-s7-fdi-pwt-ipx-end', 'bad-option', /7 for "stride"/],
    ['pond1-fdi-pwt-ipx-end', 'setup-bad-part', /"fdi"/],
  ])('%s is refused as %s', (setup, code, message) => {
    const { error } = parseSetup(setup);
    expect((error.cause ?? error).code).toBe(code);
    expect(() => newGame({ setup })).toThrow(message);
  });

  it.each([
    [{ pond: POND.with(1, [pad('lotus'), null, null]) }, /Row 2, column 1.*lotus/],
    [{ pond: POND.with(1, [null, null, pad('food', 3)]) }, /Row 2, column 3/],
    [{ pond: POND, stride: 0 }, /0 for "stride"/],
    [{ pond: POND, strides: 2 }, /Unknown option "strides"/],
    [{}, /"pond"/],
  ])('is not made of a position that cannot be played (%#)', (position, message) => {
    expect(() => makeSetup(position)).toThrow(message);
  });
});

describe('the reader of a pond’s setup', () => {
  const edit = fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom('', ...'pitfdxwse0123-é .', '-end'));
  const damaged = fc
    .tuple(anyPosition(), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([position, edits]) =>
      edits.reduce((text, [place, lost, added]) => {
        const at = place % text.length;
        return text.slice(0, at) + added + text.slice(at + lost);
      }, makeSetup(position)),
    );

  it('answers anything with a reason, or with the position that the text spells', () =>
    check(
      fc.property(fc.oneof(damaged, damaged, fc.string(), fc.anything()), (given) => {
        const read = parseSetup(given);
        if (!read.ok) expect(read.error.message).toMatch(/\w/);
        else expect(given.replace(/[ .]/g, '')).toContain(makeSetup(read.position));
      }),
      3000,
    ));
});
