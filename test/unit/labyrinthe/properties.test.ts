import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIRECTIONS, makeGrid, opposite, range } from '../../../src/core/grid.js';
import { apply, legalActions } from '../../../src/labyrinthe/core.js';
import { anyAction, check, deepFreeze, throughJson } from '../support/common.js';
import {
  after,
  END,
  playedMaze,
  push,
  rotate,
  shapeOf,
  step,
  tilesOf,
  walk,
} from '../support/maze.js';

const EVERY_ACTION = [
  ...[1, -1].map(rotate),
  ...DIRECTIONS.flatMap((side) => range(9).map((line) => push(side, line - 1))),
  ...DIRECTIONS.map(step),
  ...makeGrid(9, ([row, column]) => walk(row - 1, column - 1)).flat(),
  END,
];
const sorted = (values) => values.map((value) => JSON.stringify(value)).sort();
const inAnyGame = (test) =>
  check(
    fc.property(playedMaze, (played) => void test(played)),
    40,
  );

describe('in any game of Labyrinthe', () => {
  it('each tile is conserved, with its treasure', () =>
    inAnyGame(({ positions: [start], game }) => {
      const census = (of) => sorted(tilesOf(of).map((tile) => [shapeOf(tile), tile.treasure]));
      expect(census(game)).toEqual(census(start));
    }));

  it('each card is either in the hand it was dealt to, or found', () =>
    inAnyGame(({ positions: [start], game }) => {
      const hands = (of) => of.players.map(({ cards, found }) => sorted([...cards, ...found]));
      expect(hands(game)).toEqual(hands(start));
    }));

  it('a push then its reverse restores the board, the spare and the pawns', () =>
    inAnyGame(({ game }) => {
      const free = (position) => ({ ...position, phase: 'push', forbidden: null });
      for (const { side, line } of legalActions(free(game)).slice(2)) {
        const there = after(free(game), push(side, line));
        const { board, spare, players } = after(free(there), push(opposite(side), line));
        expect([board, spare, players]).toEqual([game.board, game.spare, game.players]);
      }
    }));

  it('legalActions lists exactly what apply accepts', () =>
    inAnyGame(({ positions }) => {
      for (const game of positions.slice(-4)) {
        const accepted = EVERY_ACTION.filter((action) => apply(game, action).ok);
        expect(sorted(legalActions(game))).toEqual(sorted(accepted));
      }
    }));

  it('neither the game nor the action is mutated', () =>
    inAnyGame(({ positions, actions }) => {
      actions.forEach((action, index) => {
        const result = apply(deepFreeze(positions[index]), deepFreeze(action));
        expect(result.game.spare).toEqual(positions[index + 1].spare);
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
      fc.property(playedMaze, fc.array(anyAction(), { minLength: 10 }), ({ game }, values) => {
        const throwing = new Proxy({}, { get: () => expect.unreachable() });
        for (const value of [...values, throwing, Symbol()]) {
          const result = apply(game, value);
          if (result.ok) expect(throughJson(result.game)).toStrictEqual(result.game);
          else expect(result.error.message).toMatch(/^[A-Z].*\.$/);
        }
      }),
    ));
});
