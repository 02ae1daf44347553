// A save is replayed from its seed, so everything here is part of the save format: the hash, the
// generator, and the way each draw uses it. The saves under test/ pin all three.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** The generator's state, as plain JSON. */
export type RandomState = readonly number[];

/** A run of draws. It is local to one pure function, which stores `state()` when it is done. */
export interface Dice {
  /** A whole number from 0 to `count - 1`. */
  below(count: number): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
  state(): RandomState;
}

/** Hashes any text to 128 bits, so that seeds one letter apart give unrelated games. */
export function seedState(seed: string): RandomState {
  return [1, 2, 3, 4].map((lane) => {
    let hash = Math.imul(lane, 0x9e3779b9);
    // The closing characters stir the end of the seed as well as its start.
    for (const character of `${seed}....`) {
      hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x85ebca6b);
      hash ^= hash >>> 15;
    }
    // An all-zero state would never leave zero.
    return hash || lane;
  });
}

export function createDice(state: RandomState): Dice {
  const generator = xoroshiro128plusFromState(state);
  const below = (count: number): number => uniformInt(generator, 0, count - 1);
  return {
    below,
    pick: (items) => items[below(items.length)],
    shuffle(items) {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [shuffled[last], shuffled[other]] = [shuffled[other], shuffled[last]];
      }
      return shuffled;
    },
    state: () => generator.getState(),
  };
}
