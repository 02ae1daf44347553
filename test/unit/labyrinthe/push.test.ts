import { describe, expect, it } from 'vitest';
import { apply, legalActions, newGame } from '../../../src/labyrinthe/core.js';
import { after, END, push, rotate, step, walk, withPlayer } from '../support/maze.js';

const start = newGame({ seed: 'owl' });
const pushesOf = (game) => legalActions(game).filter(({ type }) => type === 'push');
const column = ({ board }, line) => board.map((row) => row[line]);

describe('the spare', () => {
  it.each([
    ['NE', ['ES', 'SW', 'NW', 'NE']],
    ['NS', ['EW', 'NS', 'EW', 'NS']],
    ['NES', ['ESW', 'NSW', 'NEW', 'NES']],
  ])('%s turns by quarters, either way, with its treasure', (open, clockwise) => {
    let game = { ...start, spare: { open, treasure: 0 } };
    expect(after(game, rotate(-1)).spare.open).toBe(clockwise[2]);
    for (const expected of clockwise) {
      game = after(game, rotate(1));
      expect(game).toMatchObject({ phase: 'push', spare: { open: expected, treasure: 0 } });
    }
  });
});

describe('a push', () => {
  it.each([
    ['N', (game) => column(game, 3)],
    ['S', (game) => column(game, 3).reverse()],
    ['W', (game) => game.board[3]],
    ['E', (game) => [...game.board[3]].reverse()],
  ])('from %s slides the line away from that side and makes a new spare', (side, line) => {
    const pushed = after(start, push(side, 3));
    expect([...line(pushed), pushed.spare]).toEqual([start.spare, ...line(start)]);
    const others = (game) => game.board.flat().filter((tile) => !line(game).includes(tile));
    expect(others(pushed)).toEqual(others(start));
    expect(pushed).toMatchObject({ phase: 'move', turn: 0 });
  });

  it.each([
    ['N', [2, 1], [3, 1]],
    ['W', [1, 0], [1, 1]],
    ['N', [2, 2], [2, 2]],
    ['N', [6, 1], [0, 1]],
    ['S', [0, 1], [6, 1]],
    ['W', [1, 6], [1, 0]],
    ['E', [1, 0], [1, 6]],
  ])('from %s on line 1 takes every pawn at %j to %j', (side, at, expected) => {
    const { players } = after(withPlayer(withPlayer(start, { at }), { at }, 2), push(side, 1));
    expect([players[0].at, players[2].at]).toEqual([expected, expected]);
  });

  it('is compulsory', () => {
    for (const action of [END, step('E'), walk(0, 0)]) {
      expect(apply(start, action).error.code).toBe('push-first');
    }
  });

  it('happens once, and the spare no longer turns after it', () => {
    for (const action of [push('N', 1), push('W', 3), rotate(1)]) {
      expect(apply(after(start, push('N', 1)), action).error.code).toBe('already-pushed');
    }
  });

  it('enters lines 1, 3 and 5 only', () => {
    expect(pushesOf(start)).toHaveLength(12);
    for (const line of [-1, 0, 2, 4, 6, 7]) {
      expect(apply(start, push('N', line)).error.code).toBe('fixed-line');
    }
  });

  it('may not reverse the last one, for one turn', () => {
    const next = after(start, push('N', 1), END);
    expect(next.forbidden).toEqual({ side: 'S', line: 1 });
    expect(apply(next, push('S', 1)).error.code).toBe('reverse-push');
    expect(pushesOf(next)).toHaveLength(11);
    expect(apply(after(next, push('W', 3), END), push('S', 1)).ok).toBe(true);
  });

  it('may reverse the last one with reverse="allowed"', () => {
    const next = after(newGame({ reverse: 'allowed' }), push('N', 1), END);
    expect(next.forbidden).toBeNull();
    expect(pushesOf(next)).toHaveLength(12);
  });
});

describe('with pushable="all"', () => {
  const game = newGame({ pushable: 'all' });

  it('all seven lines slide, and no others', () => {
    expect(pushesOf(game)).toHaveLength(28);
    for (const line of [-1, 7]) expect(apply(game, push('W', line)).error.code).toBe('fixed-line');
  });

  it('pawns wrap, and home stays where it was', () => {
    const [yellow, blue] = after(game, push('W', 0)).players;
    expect(yellow).toMatchObject({ at: [0, 1], home: [0, 0] });
    expect(blue).toMatchObject({ at: [0, 0], home: [0, 6] });
  });

  it('-0 is read as 0, which is all that JSON can hold', () => {
    expect(after(game, push('W', -0))).toEqual(after(game, push('W', 0)));
    const pushed = after(game, push('W', 3));
    expect(after(pushed, walk(-0, -0))).toEqual(after(pushed, walk(0, 0)));
  });
});
