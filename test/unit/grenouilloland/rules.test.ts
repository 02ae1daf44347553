import { describe, expect, it } from 'vitest';
import { apply, legalActions, newGame } from '../../../src/grenouilloland/core.js';
import { seeds } from '../support/common.js';
import { after, hop, outline, pad, pondWith, TICK } from '../support/pond.js';

const landOn = (kind, frog) => after(pondWith({ '3,0': pad(kind) }, frog), hop('N'));

describe('a new pond', () => {
  it('is 5 × 5 and classic, with a healthy frog of 1 life at the bottom left and 60 seconds', () => {
    const game = newGame();
    expect(game.options).toEqual({ size: 5, rules: 'classic' });
    expect(game.frog).toEqual({ at: [4, 0], life: 1, sick: false });
    expect(game).toMatchObject({ secondsLeft: 60, outcome: null });
  });

  it('has its first paths open, all large', () => {
    expect(outline(newGame())).toEqual(['#####', '#...#', '#...#', '#...#', '#####']);
    expect(
      newGame()
        .pond.flat()
        .filter((p) => p?.age),
    ).toEqual([]);
  });

  it('draws the five mortal kinds equally often', () => {
    const pads = seeds(100).flatMap((seed) => newGame({ seed, size: 20 }).pond.flat());
    for (const kind of ['plain', 'poison', 'food', 'doping', 'deadly']) {
      const share = pads.filter((p) => p?.kind === kind).length / (100 * 74);
      expect(Math.abs(share - 0.2)).toBeLessThan(0.015);
    }
  });

  it('is the same for the same seed, and not for another', () => {
    expect(newGame({ seed: 'pike' })).toEqual(newGame({ seed: 'pike' }));
    expect(newGame({ seed: 'pike' }).pond).not.toEqual(newGame({ seed: 'Pike' }).pond);
  });

  it.each([
    [{ size: 4 }, /4 for "size".*5, 6, … 20/],
    [{ size: 21 }, /21 for "size"/],
    [{ size: 7.5 }, /7.5 for "size"/],
    [{ size: '8' }, /"8" for "size"/],
    [{ size: NaN }, /NaN for "size"/],
    [{ rules: 'hard' }, /"rules".*classic, fair, easy/],
    [{ seed: 7 }, /"seed".*string/],
    [{ sise: 8 }, /Unknown option "sise".*seed, size, rules/],
    [null, /null for "options"/],
  ])('refuses %j, naming the option and what it accepts', (options, message) => {
    expect(() => newGame(options)).toThrow(message);
  });
});

describe('a hop', () => {
  it.each([
    ['N', [1, 2]],
    ['E', [2, 3]],
    ['S', [3, 2]],
    ['W', [2, 1]],
  ])('goes one square %s and takes no time', (to, at) => {
    const game = after(pondWith({ [String(at)]: pad('plain') }, { at: [2, 2] }), hop(to));
    expect(game).toMatchObject({ frog: { at }, secondsLeft: 60, outcome: null });
  });

  it.each(['S', 'W'])('cannot leave the pond by %s', (to) => {
    expect(apply(newGame(), hop(to)).error.code).toBe('off-pond');
  });

  it('into water feeds the pike', () => {
    expect(after(pondWith({}), hop('N'))).toMatchObject({ outcome: 'eaten', frog: { at: [3, 0] } });
  });

  it('onto the goal wins, even sick and in the last second', () => {
    const game = pondWith({ '0,3': pad('plain') }, { at: [0, 3], life: 7, sick: true });
    expect(after({ ...game, secondsLeft: 1 }, hop('E'))).toMatchObject({
      outcome: 'won',
      frog: { life: 7, sick: true },
    });
  });

  it.each([
    // kind, life and sickness before, then after, outcome
    ['plain', 3, false, 3, false, null],
    ['plain', 3, true, 3, true, null],
    ['immortal', 3, true, 3, true, null],
    ['poison', 5, false, 2, true, null],
    ['poison', 2, false, 1, true, null],
    ['poison', 1, false, 0, true, 'exhausted'],
    ['poison', 8, true, 8, true, 'superinfection'],
    ['poison', 1, true, 1, true, 'superinfection'],
    ['food', 3, false, 4, false, null],
    ['food', 3, true, 4, false, null],
    ['doping', 3, false, 6, false, null],
    ['doping', 3, true, 6, false, null],
    ['deadly', 99, false, 99, false, 'deadly'],
  ])('onto %s with life %i (sick: %s) leaves %i (sick: %s), outcome %s', (...row) => {
    const [kind, lifeBefore, sickBefore, life, sick, outcome] = row;
    const game = landOn(kind, { life: lifeBefore, sick: sickBefore });
    expect(game).toMatchObject({ frog: { life, sick }, outcome });
  });

  it('leaves the pad as it is, to take effect at each landing and only then', () => {
    const landed = after(pondWith({ '3,0': pad('food', 1) }), hop('N'));
    expect(landed.pond[3][0]).toEqual(pad('food', 1));
    expect(after(landed, TICK).frog.life).toBe(2);
    expect(after(landed, hop('S'), hop('N')).frog.life).toBe(3);
  });

  it.each(['doping', 'food'])('onto %s never takes life past the safe integers', (kind) => {
    const life = Number.MAX_SAFE_INTEGER;
    expect(landOn(kind, { life }).frog.life).toBe(life);
  });
});

describe('a tick', () => {
  it('takes a mortal pad from large to medium to small to water', () => {
    let game = pondWith({ '2,2': pad('food') });
    const stages = [1, 2, 3].map(() => (game = after(game, TICK)).pond[2][2]);
    expect(stages).toEqual([pad('food', 1), pad('food', 2), null]);
    expect(game.secondsLeft).toBe(57);
  });

  it.each([
    ['the rectangle between frog and goal', [3, 1], ['.####', '.#..#', '.#..#', '.####', '#....']],
    ['the row that they share', [0, 2], ['..###', '.....', '.....', '.....', '#....']],
    ['the column that they share', [2, 4], ['....#', '....#', '....#', '.....', '#....']],
  ])('opens %s', (_, at, expected) => {
    expect(outline(after(pondWith({ [String(at)]: pad('plain') }, { at }), TICK))).toEqual(
      expected,
    );
  });

  it('ages first: a pad on a path is kept as it is, and one that sank grows anew', () => {
    const { pond } = after(pondWith({ '3,0': pad('deadly', 1), '2,0': pad('food', 2) }), TICK);
    expect(pond[3][0]).toEqual(pad('deadly', 2));
    expect(pond[2][0].age).toBe(0);
  });

  it('sinks a frog on a small pad before any path opens', () => {
    const game = after(pondWith({ '2,2': pad('plain', 2) }, { at: [2, 2] }), TICK);
    expect(game.outcome).toBe('sank');
    expect(outline(game)).toEqual(['....#', '.....', '.....', '.....', '#....']);
  });

  it('never sinks the start, and loses on the 60th', () => {
    const late = after(newGame(), ...Array(59).fill(TICK));
    expect(late).toMatchObject({ secondsLeft: 1, outcome: null });
    expect(after(late, TICK)).toMatchObject({ secondsLeft: 0, outcome: 'timeout' });
  });

  it('does not age the pond when it is the 60th', () => {
    const late = { ...pondWith({ '2,2': pad('plain', 2) }, { at: [2, 2] }), secondsLeft: 1 };
    expect(after(late, TICK)).toMatchObject({ outcome: 'timeout', pond: late.pond });
  });
});

describe('a finished game', () => {
  it('takes no more actions', () => {
    const game = landOn('deadly');
    expect(legalActions(game)).toEqual([]);
    for (const action of [TICK, hop('S')]) expect(apply(game, action).error.code).toBe('game-over');
  });
});
