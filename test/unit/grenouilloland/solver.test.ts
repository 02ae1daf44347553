import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { finish } from '../../../src/core/thought.js';
import {
  apply,
  legalActions,
  makeSetup,
  newGame,
  solve,
} from '../../../src/grenouilloland/core.js';
import { analyse } from '../../../src/grenouilloland/solver/analyse.js';
import { findSolution } from '../../../src/grenouilloland/solver/solve.js';
import { choices, playChoices, seeds } from '../support/common.js';
import { after } from '../support/pond.js';
import { anyPosition, everyWin, hops, SMALL } from '../support/still.js';

const most = (wins, key) => Math.max(...wins.map((win) => win[key]));
const least = (wins, key) => Math.min(...wins.map((win) => win[key]));
const atPar = (wins) => wins.filter(({ life }) => life === most(wins, 'life'));
const routesIn = (wins) => wins.reduce((sum, { count }) => sum + count, 0);

/** The life and the length of the best route, by the solver and by the plain search. */
function bothAnswers(game) {
  const [route, best] = [solve(game), atPar(everyWin(game))];
  const end = route && after(game, ...route);
  return [
    route && [end.outcome, end.frog.life, route.length],
    best.length ? ['won', best[0].life, least(best, 'hops')] : null,
  ];
}

/** The plain search grows too fast for long strides on large ponds. */
const searchable = anyPosition(5).filter(({ pond, stride }) => pond.length * stride <= 20);
const samples = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 1, numRuns });
const safeHops = (game) => legalActions(game).filter((hop) => !apply(game, hop).game.outcome);

describe('solve', () => {
  it('gives the route with the most life', () => {
    expect(solve(newGame({ setup: SMALL }))).toEqual(hops('NNEE'));
  });

  it('gives null for a pond that cannot be crossed, a game that is over, and a race', () => {
    const games = [
      newGame({ setup: 'pond1-s2-pwi-ppx-ipp-end' }),
      after(newGame({ setup: SMALL }), ...hops('NNEE')),
      newGame({ rules: 'fair' }),
    ];
    expect(games.map(solve)).toEqual([null, null, null]);
  });

  it('agrees with a plain exhaustive search, from the start and from mid-game', () => {
    let solved = 0;
    for (const [position, picks] of samples(fc.tuple(searchable, choices(5)), 250)) {
      const start = newGame({ setup: makeSetup(position) });
      for (const game of [start, playChoices(apply, safeHops, start, picks).game]) {
        const [found, expected] = bothAnswers(game);
        expect(found, start.options.setup).toEqual(expected);
        if (found) solved++;
      }
    }
    expect(solved).toBeGreaterThan(100);
  });

  it('pauses many times over a pond with many routes', () => {
    const setup = 'pond1-s6-fffti-fdfdt-pppdf-pdpft-iftpp-end';
    expect([...findSolution(newGame({ setup }))].length).toBeGreaterThan(10);
  });
});

describe('the analysis of a position', () => {
  it('counts the routes as the plain search does, up to its limit', () => {
    for (const position of samples(searchable, 120)) {
      const wins = everyWin(newGame({ setup: makeSetup(position) }));
      expect(finish(analyse(position, 50)), makeSetup(position)).toEqual({
        solvable: wins.length > 0,
        par: wins.length ? most(wins, 'life') : null,
        solutions: Math.min(routesIn(atPar(wins)), 50),
        routes: Math.min(routesIn(wins), 50),
      });
    }
  });
});

describe('the still pond of a seed', () => {
  it.each([
    [5, 25],
    [6, 4],
    [7, 1],
  ])('at size %i can be won, and no shortest route reaches its par', (size, count) => {
    for (const seed of seeds(count)) {
      const game = newGame({ rules: 'still', size, seed });
      const wins = everyWin(game);
      expect([game.pond.length, game.ageing.stride]).toEqual([size, size - 1]);
      expect(least(atPar(wins), 'hops')).toBeGreaterThan(least(wins, 'hops'));
      expect(after(game, ...solve(game)).frog.life).toBe(most(wins, 'life'));
    }
  });

  it('is the same each time, and another for another seed', () => {
    const setups = ['a', 'a', 'b'].map((seed) => newGame({ rules: 'still', seed }).options.setup);
    expect(setups[0]).toBe(setups[1]);
    expect(setups[0]).not.toBe(setups[2]);
  });
});
