import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/grid.js';
import {
  actionAt,
  countActions,
  listActions,
  playOn,
  positionAt,
  rewind,
  startMatch,
} from '../../../src/core/match.js';
import { orThrow } from '../../../src/core/result.js';
import { deepFreeze } from '../support/common.js';

/** A game whose position is the sum of its actions. */
const sums = {
  setUp: () => 0,
  readAction: (given) => (typeof given === 'number' ? given : null),
  apply: (game, action) => ({ ok: true, game: game + action }),
};
const oneTo = (count) => range(count).map((index) => index + 1);
const sumTo = (count) => (count * (count + 1)) / 2;
const matchOf = (count) =>
  oneTo(count).reduce(
    (match, action) => orThrow(playOn(sums, deepFreeze(match), action)).match,
    startMatch(sums, {}, ''),
  );

describe.each([0, 1, 127, 128, 129, 256, 300])('a match, at action %i', (count) => {
  it('lists and counts its actions', () => {
    const match = matchOf(count);
    expect(countActions(match)).toBe(count);
    expect(listActions(match)).toEqual(oneTo(count));
    expect(range(count).map((index) => actionAt(match, index))).toEqual(oneTo(count));
  });

  it('finds the position again later', () => {
    expect(positionAt(sums, matchOf(300), count)).toBe(sumTo(count));
  });

  it('is what a rewind gives back, with the rest kept for redo', () => {
    const inTwoGoes = rewind(sums, rewind(sums, matchOf(400), 350), count);
    expect(inTwoGoes).toEqual({ ...matchOf(count), undone: oneTo(400).slice(count) });
  });

  it('forgets what was undone once it is played on', () => {
    const rewound = rewind(sums, matchOf(400), count);
    expect(playOn(sums, rewound, count + 1).match).toEqual(matchOf(count + 1));
  });
});
