import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { apply, legalActions } from '../../../src/grenouilloland/core.js';
import { anyAction, check, deepFreeze, throughJson } from '../support/common.js';
import { after, hop, playedPond, TICK } from '../support/pond.js';

const EVERY_ACTION = [...['N', 'E', 'S', 'W'].map(hop), TICK];
const inAnyGame = (test) => check(fc.property(playedPond, (played) => void test(played)));

describe('in any game of Grenouilloland', () => {
  it('legalActions lists exactly what apply accepts', () =>
    inAnyGame(({ positions }) => {
      for (const game of positions) {
        expect(legalActions(game)).toEqual(EVERY_ACTION.filter((action) => apply(game, action).ok));
      }
    }));

  it('immortal pads lie at the start and the goal, and nowhere else', () =>
    inAnyGame(({ game: { pond } }) => {
      const size = pond.length;
      const places = pond.flat().flatMap((pad, index) => (pad?.kind === 'immortal' ? [index] : []));
      expect(places).toEqual([size - 1, size * (size - 1)]);
    }));

  it('a frog still playing has life and a pad', () =>
    inAnyGame(({ positions }) => {
      for (const { frog, pond } of positions.filter((game) => !game.outcome)) {
        expect(frog.life).toBeGreaterThan(0);
        expect(pond[frog.at[0]][frog.at[1]]).not.toBeNull();
      }
    }));

  it('neither the game nor the action is mutated', () =>
    inAnyGame(({ positions, actions }) => {
      actions.forEach((action, index) => {
        const result = apply(deepFreeze(positions[index]), deepFreeze(action));
        expect(result.game.frog).toEqual(positions[index + 1].frog);
      });
    }));

  it('the game is plain JSON, and a copy goes on the same way', () =>
    inAnyGame(({ positions, actions, game }) => {
      expect(throughJson(game)).toStrictEqual(game);
      const middle = actions.length >> 1;
      expect(after(throughJson(positions[middle]), ...actions.slice(middle))).toEqual(game);
    }));

  it('apply answers any value at all with a game or a reason', () =>
    check(
      fc.property(playedPond, fc.array(anyAction(), { minLength: 10 }), ({ game }, values) => {
        const throwing = new Proxy({}, { get: () => expect.unreachable() });
        for (const value of [...values, throwing, Symbol()]) {
          const result = apply(game, value);
          if (result.ok) expect(throughJson(result.game).frog).toEqual(result.game.frog);
          else expect(['bad-action', 'off-pond', 'game-over']).toContain(result.error.code);
        }
      }),
    ));
});
