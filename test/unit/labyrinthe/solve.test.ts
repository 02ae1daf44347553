import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chooseTurn, newGame, solve } from '../../../src/labyrinthe/core.js';
import { fewestTurns } from '../../bench/plain-search.js';
import { after, corridors, playedMaze, push, rotate, walk, withPlayer } from '../support/maze.js';

const ongoing = playedMaze.map(({ game }) => game).filter((game) => game.phase !== 'over');

/** The same position with everyone but the player to act taken away. */
const alone = (game) => ({
  ...game,
  options: { ...game.options, players: 1 },
  players: [game.players[game.turn]],
  turn: 0,
});

const hasScored = (before, game) =>
  game.winner === 0 || game.players[0].found.length > before.players[0].found.length;

describe('solve', () => {
  it('gives a legal route that reaches the target, under any options and from either phase', () => {
    const property = fc.property(ongoing, (game) => {
      const route = solve(game);
      const end = after(alone(game), ...route.flat());
      expect(hasScored(alone(game), end)).toBe(true);
      expect(end.turnsPlayed - game.turnsPlayed).toBe(route.length);
    });
    fc.assert(property, { seed: 1, numRuns: 150, endOnFailure: true });
  });

  it('leaves no shorter route for a plain search through the rules to find', () => {
    const property = fc.property(ongoing, (game) => {
      const shorter = Math.min(solve(game).length - 1, game.phase === 'move' ? 2 : 1);
      expect(fewestTurns(alone(game), shorter)).toBeNull();
    });
    fc.assert(property, { seed: 2, numRuns: 100, endOnFailure: true });
  });

  it('agrees with the plain search that two turns are too few', () => {
    const games = [...'abcdefghijkl'].map((seed) =>
      newGame({ seed, players: 1, layout: 'random' }),
    );
    const long = games.filter((game) => solve(game).length > 2).slice(0, 3);
    expect(long.map((game) => fewestTurns(game, 2))).toEqual([null, null, null]);
  });

  it('gives only the walk when the push has opened the way', () => {
    const game = after(corridors({ '0,4': 0 }, { cards: [0, 1] }), push('W', 5));
    expect(solve(game)).toEqual([[walk(0, 4)]]);
  });

  it('pushes in a target that sits on the spare', () => {
    const game = corridors({}, { at: [3, 3], cards: [0, 1] });
    const route = solve({ ...game, spare: { open: 'NS', treasure: 0 } });
    expect(route).toEqual([[rotate(1), push('E', 3), walk(3, 6)]]);
  });

  it('takes home to be a square, which stays put when its tile slides', () => {
    const game = corridors({}, { at: [0, 3], cards: [] }, { pushable: 'all' });
    expect(solve(game)[0].at(-1)).toEqual(walk(0, 0));
  });

  it("ignores a puzzle's par", () => {
    const game = corridors({ '2,2': 0 }, { cards: [0] }, { players: 1 });
    const puzzle = { ...game, options: { ...game.options, puzzle: { par: 1, treasure: 0 } } };
    expect(solve(game).length).toBeGreaterThan(1);
    expect(solve(puzzle)).toEqual(solve(game));
  });

  it('returns null when the game is over', () => {
    expect(solve({ ...newGame(), phase: 'over' })).toBeNull();
  });

  it('returns null when its depth is not enough, and the hard bot still plays', () => {
    const start = withPlayer(corridors({ '6,6': 0 }, {}, { players: 1 }), { cards: [0] });
    const board = start.board.map((tiles) => tiles.map((tile) => ({ ...tile, open: '' })));
    const game = { ...start, board, spare: { open: '', treasure: null } };
    expect(solve(game)).toBeNull();
    expect(after(game, ...chooseTurn(game, 'hard')).turnsPlayed).toBe(1);
  });
});
