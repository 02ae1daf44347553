import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/grid.js';
import { think } from '../../../src/labyrinthe/bots/levels.js';
import { chooseTurn, newGame, solve } from '../../../src/labyrinthe/core.js';
import { playGame } from '../../bench/maze-table.js';
import { after, corridors, mazeOptions, playedMaze } from '../support/maze.js';
import { push, rotate, walk, withPlayer } from '../support/maze.js';

const ongoing = playedMaze.map(({ game }) => game).filter((game) => game.phase !== 'over');
const forAll = (arbitrary, check, numRuns = 40) =>
  fc.assert(fc.property(arbitrary, check), { seed: 3, numRuns, endOnFailure: true });

const withoutRotations = (actions) => actions.filter(({ type }) => type !== 'rotate');

/** The game with the cards for which `isHidden(seat, depth)` holds dealt in reverse, and a new seed. */
function redealt(game, isHidden) {
  const hidden = game.players.flatMap(({ cards }, seat) =>
    cards.filter((_, depth) => isHidden(seat, depth)),
  );
  const players = game.players.map((player, seat) => ({
    ...player,
    cards: player.cards.map((card, depth) => (isHidden(seat, depth) ? hidden.pop() : card)),
  }));
  return { ...game, players, seed: `not ${game.seed}` };
}

const withOptions = (game, options) => ({ ...game, options: { ...game.options, ...options } });

describe.each(['easy', 'medium', 'hard'])('the %s bot', (level) => {
  it('plays one legal turn under any options, and leaves the game untouched', () => {
    forAll(ongoing, (game) => {
      const copy = structuredClone(game);
      const actions = chooseTurn(game, level);
      expect(actions.map(({ type }) => type).join(' ')).toMatch(
        game.phase === 'push' ? /^(rotate ){0,2}push walk$/ : /^walk$/,
      );
      expect(after(game, ...actions).turnsPlayed).toBe(game.turnsPlayed + 1);
      expect(game).toEqual(copy);
    });
  });

  it('chooses the same walk when asked again after its push', () => {
    forAll(ongoing, (game) => {
      const actions = chooseTurn(game, level);
      expect(chooseTurn(after(game, ...actions.slice(0, -1)), level)).toEqual(actions.slice(-1));
    });
  });

  it('comes to the same position however the spare lies', () => {
    const beforePush = ongoing.filter((game) => game.phase === 'push');
    forAll(fc.tuple(beforePush, fc.integer({ min: 1, max: 3 })), ([game, quarters]) => {
      const turned = after(game, ...Array(quarters).fill(rotate(1)));
      expect(after(turned, ...chooseTurn(turned, level))).toEqual(
        after(game, ...chooseTurn(game, level)),
      );
    });
  });

  it('looks neither below the top of any pile nor at the seed', () => {
    forAll(ongoing, (position) => {
      const game = withOptions(position, { rules: 'classic' });
      const other = redealt(game, (_, depth) => depth > 0);
      expect(chooseTurn(other, level)).toEqual(chooseTurn(game, level));
    });
  });

  it("does not look at the others' secret targets", () => {
    forAll(ongoing, (position) => {
      const game = withOptions(position, { targets: 'secret' });
      const other = redealt(game, (seat) => seat !== game.turn);
      expect(chooseTurn(other, level)).toEqual(chooseTurn(game, level));
    });
  });

  it.each([0, 1])('collects treasure 0 from seat %i', (turn) => {
    const start = { ...corridors({ '2,4': 0 }), turn };
    const game = after(withPlayer(start, { at: [2, 0], cards: [0, 1] }), push('W', 5));
    expect(chooseTurn(game, level)).toEqual([walk(2, 4)]);
  });

  it('collects any of its cards under the junior rules', () => {
    const game = corridors({ '0,4': 7 }, { cards: [5, 6, 7] }, { rules: 'junior' });
    expect(chooseTurn(after(game, push('W', 5)), level)).toEqual([walk(0, 4)]);
  });

  it('walks on from where its push has wrapped it to', () => {
    const game = after(corridors({ '0,4': 0 }, { at: [6, 1], cards: [0, 1] }), push('N', 1));
    expect(chooseTurn(game, level)).toEqual([walk(0, 4)]);
  });

  it('never plays the forbidden push, even when only that would score', () => {
    const start = corridors({ '0,4': 0 }, { at: [6, 1], cards: [0, 1] });
    for (const turnsPlayed of range(20)) {
      const game = { ...start, turnsPlayed, forbidden: { side: 'N', line: 1 } };
      expect(chooseTurn(game, level)).not.toContainEqual(push('N', 1));
    }
  });

  it('finishes a game against its like, under any options', () => {
    const check = (options) => {
      const start = newGame({ ...options, cards: 2 });
      expect(playGame(start, Array(options.players).fill(level), 100).phase).toBe('over');
    };
    forAll(mazeOptions, check, 12);
  });

  it('has nothing to play once the game is over', () => {
    expect(chooseTurn({ ...newGame(), phase: 'over' }, level)).toEqual([]);
  });
});

describe('the hard bot', () => {
  it('wraps itself round the board to reach its target', () => {
    const game = corridors({ '0,4': 0 }, { at: [6, 1], cards: [0, 1] });
    expect(chooseTurn(game, 'hard')).toEqual([push('N', 1), walk(0, 4)]);
  });

  it('pushes in a target that sits on the spare', () => {
    const start = corridors({}, { at: [3, 3], cards: [0, 1] });
    const game = { ...start, spare: { open: 'NS', treasure: 0 } };
    expect(after(game, ...chooseTurn(game, 'hard')).players[0].found).toEqual([0]);
  });

  it('plays the first turn of a shortest route when alone', () => {
    forAll(mazeOptions, (options) => {
      const game = newGame({ ...options, players: 1 });
      expect(chooseTurn(game, 'hard')).toEqual(solve(game)[0]);
    });
  });

  it('thinks in many slices, but few enough for one timer each', () => {
    const slices = [...think(newGame({ seed: 'owl', pushable: 'all' }), 'hard')].length;
    expect(slices).toBeGreaterThan(10);
    expect(slices).toBeLessThan(40);
  });
});

describe('blocking', () => {
  const games = range(30).map((seed) => newGame({ seed: `${seed}`, players: 2 }));
  const pushesOf = (level, change) =>
    games.map((game) => withoutRotations(chooseTurn(change(game), level)));
  const secret = (game) => withOptions(game, { targets: 'secret' });

  it('leaves the next player far fewer treasures when the hard bot can see their target', () => {
    const gifts = (change) =>
      games.filter((game) => solve(after(game, ...chooseTurn(change(game), 'hard'))).length === 1);
    expect(gifts((game) => game).length).toBeLessThan(gifts(secret).length / 2);
  });

  it.each(['easy', 'medium'])('is never done by the %s bot', (level) => {
    expect(pushesOf(level, (game) => game)).toEqual(pushesOf(level, secret));
  });

  it('spares a player who has fallen behind', () => {
    const late = (game) => ({ ...game, turnsPlayed: 20 });
    expect(pushesOf('hard', late)).toEqual(pushesOf('hard', (game) => secret(late(game))));
  });
});

describe('chooseTurn', () => {
  it.each(['expert', 'human', 'toString', undefined, null, 2])('refuses the level %j', (level) => {
    expect(() => chooseTurn(newGame(), level)).toThrow(RangeError);
    expect(() => chooseTurn(newGame(), level)).toThrow(/level.*easy, medium, hard/);
  });
});
