import { describe, expect, it } from 'vitest';
import { newGame } from '../../../src/grenouilloland/core.js';
import { seeds } from '../support/common.js';
import { after, hop, pad, pondWith, TICK } from '../support/pond.js';

const isSafe = (pads) => pads.every(({ kind }) => ['plain', 'food', 'immortal'].includes(kind));
const northFirst = ({ pond }) => [...pond.map((row) => row[0]), ...pond[0]];
const eastFirst = ({ pond }) => [...pond.at(-1), ...pond.map((row) => row.at(-1))];

describe.each(['fair', 'easy'])('under %s rules', (rules) => {
  it('one of the two routes, drawn at random, is only plain or food', () => {
    const games = seeds(200).map((seed) => newGame({ seed, size: 12, rules }));
    const north = games.filter((game) => isSafe(northFirst(game)));
    const east = games.filter((game) => isSafe(eastFirst(game)));
    expect(new Set([...north, ...east]).size).toBe(200);
    expect(north.length + east.length).toBe(200);
    expect(Math.abs(north.length - 100)).toBeLessThan(25);
  });

  it('the only route is the safe one', () => {
    for (const seed of seeds(30)) {
      const game = pondWith({ '0,0': pad('plain') }, { at: [0, 0] }, { seed, rules });
      expect(isSafe(after(game, TICK).pond[0])).toBe(true);
    }
  });

  it('a pad already on the safe route stays as it is', () => {
    const game = pondWith({ '0,0': pad('plain'), '0,2': pad('deadly') }, { at: [0, 0] }, { rules });
    expect(after(game, TICK).pond[0][2]).toEqual(pad('deadly', 1));
  });

  it.each([
    ['poison', 2],
    ['food', 5],
    ['doping', 8],
  ])('a %s pad works once, then is plain', (kind, life) => {
    const landed = after(pondWith({ '3,0': pad(kind) }, { life: 4 }, { rules }), hop('N'));
    expect(landed.frog.life).toBe(life);
    expect(landed.pond[3][0].kind).toBe('plain');
    expect(after(landed, hop('S'), hop('N')).frog).toEqual(landed.frog);
  });

  it('a deadly pad still kills, and the start stays immortal', () => {
    const game = pondWith({ '3,0': pad('plain'), '4,1': pad('deadly') }, {}, { rules });
    const back = after(game, hop('N'), hop('S'));
    expect(back.pond[4][0]).toEqual(pad('immortal'));
    expect(after(back, hop('E')).outcome).toBe('deadly');
  });
});

describe('landing on a small pad', () => {
  it.each([
    ['classic', 2, 'sank'],
    ['fair', 2, 'sank'],
    ['easy', 0, null],
  ])('under %s rules leaves it at age %i', (rules, age, outcome) => {
    const landed = after(pondWith({ '3,0': pad('food', 2) }, {}, { rules }), hop('N'));
    expect(landed.pond[3][0].age).toBe(age);
    expect(after(landed, TICK).outcome).toBe(outcome);
  });
});
