import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/grid.js';
import { newGame } from '../../../src/labyrinthe/core.js';
import { seeds } from '../support/common.js';
import { shapeOf, tilesOf } from '../support/maze.js';

const CORNERS = [
  [0, 0],
  [0, 6],
  [6, 6],
  [6, 0],
];
const games = (options, count = 30) => seeds(count).map((seed) => newGame({ ...options, seed }));

/** How many different values an aspect of the game takes over 30 seeds. */
const variety = (options, aspect) =>
  new Set(games(options).map((game) => JSON.stringify(aspect(game)))).size;
const shapes = (game) => tilesOf(game).map(shapeOf);
const sides = (game) => tilesOf(game).map((tile) => tile.open);
const treasures = (game) => tilesOf(game).map((tile) => tile.treasure);
const hands = (game) => game.players.map((player) => player.cards);
const hasCornerTreasure = ({ board }) => CORNERS.some(([r, c]) => board[r][c].treasure !== null);

describe('a new maze', () => {
  it('waits for the first of four players to push, under the highest level of each option', () => {
    const game = newGame();
    expect(game).toMatchObject({ turn: 0, phase: 'push', forbidden: null, winner: null });
    expect(game.options).toEqual({
      players: 4,
      cards: 6,
      rules: 'classic',
      targets: 'open',
      orientation: 'random',
      layout: 'classic',
      treasures: 'off-start',
      deal: 'random',
      pushable: 'odd',
      reverse: 'forbidden',
      puzzle: null,
      size: 7,
      setup: null,
    });
  });

  it.each(['classic', 'random', 'fixed'])(
    "has 20 corners, 12 straights and 18 T's (%s)",
    (layout) => {
      const game = newGame({ layout });
      const count = (shape) => shapes(game).filter((other) => other === shape).length;
      expect(['corner', 'straight', 'tee'].map(count)).toEqual([20, 12, 18]);
      expect(game.board.map((row) => row.length)).toEqual(Array(7).fill(7));
      for (const open of sides(game)) expect(open).toMatch(/^N?E?S?W?$/);
    },
  );

  it('has the 16 fixed tiles of the boxed game', () => {
    const even = (list) => list.filter((_, index) => index % 2 === 0);
    for (const { board } of games({})) {
      expect(
        even(board).map((row) =>
          even(row)
            .map((tile) => tile.open)
            .join(' '),
        ),
      ).toEqual(['ES ESW ESW SW', 'NES NES ESW NSW', 'NES NEW NSW NSW', 'NE NEW NEW NW']);
    }
  });

  it.each(['off-start', 'anywhere', 'fixed'])('has all 24 treasures on the board (%s)', (where) => {
    for (const { board, spare } of games({ treasures: where })) {
      const placed = board.flat().flatMap((tile) => tile.treasure ?? []);
      expect(placed.sort((a, b) => a - b)).toEqual(range(24));
      expect(spare.treasure).toBeNull();
    }
  });

  it('is the same for the same seed, and differs in every aspect for another', () => {
    expect(newGame({ seed: 'owl' })).toEqual(newGame({ seed: 'owl' }));
    for (const aspect of [shapes, treasures, hands]) expect(variety({}, aspect)).toBe(30);
  });

  it.each([
    [1, 6, [CORNERS[0]]],
    [2, 12, [CORNERS[0], CORNERS[2]]],
    [3, 8, CORNERS.slice(0, 3)],
    [4, 6, CORNERS],
  ])('seats %i with %i cards each, clockwise from the top left', (players, cards, homes) => {
    const game = newGame({ players });
    expect(game.players).toMatchObject(homes.map((home) => ({ home, at: home, found: [] })));
    expect(hands(game).map((hand) => hand.length)).toEqual(Array(players).fill(cards));
    expect(new Set(hands(game).flat()).size).toBe(players * cards);
  });
});

describe('the set-up option', () => {
  it('cards sets the length of every hand', () => {
    expect(hands(newGame({ players: 3, cards: 2 })).map((hand) => hand.length)).toEqual([2, 2, 2]);
  });

  it('layout="fixed" keeps the shapes in place and still turns them', () => {
    expect(variety({ layout: 'fixed' }, shapes)).toBe(1);
    expect(variety({ layout: 'fixed' }, sides)).toBe(30);
  });

  it('orientation="fixed" turns loose tiles the same way for every seed', () => {
    expect(variety({ layout: 'fixed', orientation: 'fixed' }, sides)).toBe(1);
    expect(variety({ orientation: 'fixed' }, (game) => sides(game).sort())).toBe(1);
    expect(variety({ orientation: 'fixed' }, shapes)).toBe(30);
  });

  it('layout="random" shuffles the fixed tiles too', () => {
    expect(variety({ layout: 'random' }, ({ board }) => shapeOf(board[2][2]))).toBe(3);
  });

  it.each(['random', 'fixed'])(
    'layout="random" walls in no corner (%s orientation)',
    (orientation) => {
      for (const { board } of games({ layout: 'random', orientation }, 200)) {
        const outwards = ['NW', 'NE', 'ES', 'SW'];
        CORNERS.forEach(([r, c], index) => expect(board[r][c].open).not.toBe(outwards[index]));
      }
    },
  );

  it('treasures keeps them off the corners unless it is "anywhere"', () => {
    expect(games({}).some(hasCornerTreasure)).toBe(false);
    expect(games({ treasures: 'anywhere' }).some(hasCornerTreasure)).toBe(true);
  });

  it('treasures="fixed" and deal="fixed" each fix their own aspect only', () => {
    expect([treasures, hands].map((of) => variety({ treasures: 'fixed' }, of))).toEqual([1, 30]);
    expect([treasures, hands].map((of) => variety({ deal: 'fixed' }, of))).toEqual([30, 1]);
  });

  it.each([
    [{ players: 5 }, /5 for "players".*1, 2, 3, 4/],
    [{ players: 0 }, /0 for "players"/],
    [{ cards: 0 }, /0 for "cards"/],
    [{ cards: 7 }, /7 for "cards".*… 6/],
    [{ cards: 25 }, /25 for "cards".*… 6/],
    [{ players: 2, cards: 13 }, /13 for "cards".*… 12/],
    [{ rules: 'fair' }, /"rules".*classic, junior/],
    [{ targets: 'x' }, /"targets".*open, secret/],
    [{ orientation: 'x' }, /"orientation".*random, fixed/],
    [{ layout: 'x' }, /"layout".*classic, random, fixed/],
    [{ treasures: 'x' }, /"treasures".*off-start, anywhere, fixed/],
    [{ deal: 'x' }, /"deal".*random, fixed/],
    [{ pushable: 'x' }, /"pushable".*odd, all/],
    [{ reverse: true }, /"reverse".*forbidden, allowed/],
    [{ players: 1, puzzle: { par: 4, treasure: 0 } }, /"puzzle".*par: 1, 2, 3/],
    [{ players: 2, puzzle: { par: 1, treasure: 0 } }, /2 for "players".*puzzle/],
    [{ player: 2 }, /Unknown option "player"/],
  ])('%j is refused, with its name and what it accepts', (options, message) => {
    expect(() => newGame(options)).toThrow(message);
  });
});
