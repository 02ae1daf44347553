import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/grid.js';
import { createDice, seedState } from '../../../src/core/random.js';
import { seeds, throughJson } from '../support/common.js';

const draws = (dice) => range(20).map(() => dice.below(1000));

describe('the dice', () => {
  it('go on from a stored state as if they had never stopped', () => {
    const dice = createDice(seedState('pike'));
    draws(dice);
    const stored = throughJson(dice.state());
    expect(draws(createDice(stored))).toEqual(draws(dice));
  });

  it('tell apart seeds that differ by a letter, a case, an accent or a space', () => {
    const close = ['', ' ', '.', 'a', 'A', 'a ', 'à', 'b', '🐸', '🐹', ...seeds(2000)];
    expect(new Set(close.map((seed) => String(seedState(seed)))).size).toBe(close.length);
  });

  it('shuffle into every order about equally often, from the first draw of a seed', () => {
    const counts = {};
    for (const seed of seeds(6000)) {
      const order = createDice(seedState(seed)).shuffle(['a', 'b', 'c']).join('');
      counts[order] = (counts[order] ?? 0) + 1;
    }
    expect(Object.keys(counts)).toHaveLength(6);
    for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });
});
