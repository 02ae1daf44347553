import { describe, expect, it } from 'vitest';
import * as pond from '../../../src/grenouilloland/core.js';
import * as maze from '../../../src/labyrinthe/core.js';

describe('viewFor', () => {
  it('shows both reds of a pond alike, and nothing from which to tell them apart', () => {
    const game = pond.newGame({ seed: 'heron', size: 12 });
    const kindsOf = ({ pond: pads }) => pads.flat().map((pad) => pad?.kind);
    expect(kindsOf(game)).toEqual(expect.arrayContaining(['doping', 'deadly']));
    const view = pond.viewFor(game);
    expect(kindsOf(view)).toEqual(
      kindsOf(game).map((kind) => kind?.replace(/doping|deadly/, 'red')),
    );
    expect(JSON.stringify(view)).not.toMatch(/heron|random/);
  });

  it.each([
    ['open', null, [0, 1, 2]],
    ['open', 1, [0, 1, 2]],
    ['secret', 1, [1]],
    ['secret', null, []],
    ['secret', undefined, []],
  ])('with %s targets shows viewer %s the top cards of seats %j', (targets, viewer, seats) => {
    const game = maze.newGame({ seed: 'heron', players: 3, cards: 2, targets });
    const view = maze.viewFor(game, viewer);
    expect(view.players.map(({ cards }) => cards)).toEqual(
      game.players.map(({ cards }, seat) => [seats.includes(seat) ? cards[0] : null, null]),
    );
    expect(JSON.stringify(view)).not.toContain('heron');
  });
});
