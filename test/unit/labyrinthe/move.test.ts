import { describe, expect, it } from 'vitest';
import { apply, legalActions, newGame } from '../../../src/labyrinthe/core.js';
import { after, corridors, END, push, step, walk, withPlayer } from '../support/maze.js';

/** A push far from the top row, where these tests take place. */
const ASIDE = push('W', 5);
const ready = (...parts) => after(corridors(...parts), ASIDE);
const first = (game) => game.players[0];

describe('a move', () => {
  it('goes square by square with step, and the turn goes on', () => {
    const game = after(ready(), step('E'), step('E'), step('W'));
    expect(game).toMatchObject({ turn: 0, phase: 'move' });
    expect(first(game).at).toEqual([0, 1]);
  });

  it('goes any distance with walk, which ends the turn', () => {
    const game = after(ready(), walk(0, 6));
    expect(game).toMatchObject({ turn: 1, phase: 'push' });
    expect(first(game).at).toEqual([0, 6]);
  });

  it('is optional', () => {
    expect(after(ready(), END)).toMatchObject({ turn: 1, players: [{ at: [0, 0] }, {}] });
    expect(after(ready(), walk(0, 0))).toEqual(after(ready(), END));
  });

  it('needs both tiles open towards each other, and stays on the board', () => {
    const game = ready();
    game.board[0][1] = { open: 'NE', treasure: null };
    game.board[1][0] = { open: 'NS', treasure: null };
    for (const action of [step('E'), step('S'), step('W'), walk(0, 2), walk(0, -1), walk(7, 0)]) {
      expect(apply(game, action).error.code).toBe('no-passage');
    }
    expect(legalActions(game)).toEqual([walk(0, 0), END]);
  });

  it('may pass another pawn or share its square', () => {
    const game = withPlayer(ready(), { at: [0, 2] }, 1);
    expect(first(after(game, walk(0, 4))).at).toEqual([0, 4]);
    expect(after(game, walk(0, 2)).players.map(({ at }) => at)).toEqual([
      [0, 2],
      [0, 2],
    ]);
  });

  it.each([
    [1, [0, 0, 0, 0, 0]],
    [2, [1, 0, 1, 0, 1]],
    [3, [1, 2, 0, 1, 2]],
    [4, [1, 2, 3, 0, 1]],
  ])('hands over to the next of %i', (players, turns) => {
    let game = newGame({ players });
    expect(turns.map(() => (game = after(game, ASIDE, END)).turn)).toEqual(turns);
  });
});

describe.each([0, 23])('treasure %i', (card) => {
  const hand = { cards: [card, 5] };
  const game = ready({ '0,2': card, '0,4': 5 }, hand);
  const collected = { cards: [5], found: [card] };

  it('is collected where a walk ends, shows the next, and stays on its tile', () => {
    const next = after(game, walk(0, 2));
    expect(first(next)).toMatchObject(collected);
    expect(next.board).toEqual(game.board);
  });

  it('is collected by a step, which ends the turn', () => {
    const next = after(game, step('E'), step('E'));
    expect(next).toMatchObject({ turn: 1, phase: 'push', players: [collected, {}] });
  });

  it('is collected by staying put on it', () => {
    expect(first(after(withPlayer(game, { at: [0, 2] }), END))).toMatchObject(collected);
  });

  it('is not collected by walking over it, nor is a later card', () => {
    expect(first(after(game, walk(0, 4)))).toMatchObject({ ...hand, found: [] });
    expect(after(withPlayer(game, { at: [0, 3] }), step('E')).phase).toBe('move');
  });

  it('is not collected by being carried onto it, until the move of its seeker ends there', () => {
    const edge = withPlayer(corridors(), { ...hand, at: [1, 6] }, 1);
    const carried = after({ ...edge, spare: { open: 'EW', treasure: card } }, push('W', 1), END);
    expect(carried.players[1]).toMatchObject({ at: [1, 0], found: [] });
    const pushed = after(carried, ASIDE);
    expect(pushed.players[1].found).toEqual([]);
    expect(after(pushed, END).players[1]).toMatchObject(collected);
  });

  it('stays on its tile when that becomes the spare', () => {
    expect(after(corridors({ '1,6': card }), push('W', 1)).spare.treasure).toBe(card);
  });
});

describe('the end of the game', () => {
  it('does not come with the last treasure, nor at home with cards left', () => {
    const game = ready({ '0,2': 7 }, { cards: [7] });
    expect(after(game, walk(0, 2))).toMatchObject({ phase: 'push', winner: null });
    expect(after(game, step('E'), step('W'))).toMatchObject({ phase: 'move', winner: null });
  });

  it.each([step('W'), walk(0, 0)])('comes at home with no cards left, by %j', (action) => {
    const game = after(ready({}, { cards: [], at: [0, 1] }), action);
    expect(game).toMatchObject({ phase: 'over', winner: 0 });
    expect(legalActions(game)).toEqual([]);
    expect(apply(game, ASIDE).error.code).toBe('game-over');
  });

  it("does not come on somebody else's corner", () => {
    expect(after(ready({}, { cards: [], at: [6, 0] }), walk(6, 6)).winner).toBeNull();
  });

  it('names the player who came home', () => {
    const game = withPlayer(after(ready(), END), { cards: [], at: [6, 0] });
    expect(after(game, ASIDE, walk(6, 6)).winner).toBe(1);
  });

  it('comes at once when the last treasure lies at home', () => {
    expect(after(ready({ '0,0': 7 }, { cards: [7] }), END).winner).toBe(0);
  });
});

describe('under junior rules', () => {
  const game = ready({ '0,1': 5, '0,4': 7 }, { cards: [7, 5] }, { rules: 'junior' });

  it('any card may be collected next, one a turn', () => {
    expect(after(game, step('E'))).toMatchObject({
      turn: 1,
      players: [{ cards: [7], found: [5] }, {}],
    });
    expect(first(after(game, walk(0, 4)))).toMatchObject({ cards: [5], found: [7] });
  });

  it('the last one wins without going home', () => {
    expect(after(withPlayer(game, { cards: [7] }), walk(0, 4)).winner).toBe(0);
  });
});

describe('a puzzle', () => {
  const game = ready({ '0,3': 0 }, {}, { players: 1, puzzle: { par: 2, treasure: 0 } });

  it('is won on its treasure, with no way home', () => {
    expect(after(game, END, ASIDE, walk(0, 3))).toMatchObject({ phase: 'over', winner: 0 });
  });

  it('ends with no winner when par is missed', () => {
    expect(after(game, END, ASIDE, END)).toMatchObject({ phase: 'over', winner: null });
  });
});
