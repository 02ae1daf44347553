import fc from 'fast-check';
import { makeGrid } from '../../../src/core/grid.js';
import { makeSetup, newGame } from '../../../src/labyrinthe/core.js';
import { SIZES } from './maze.js';

const SHAPES = ['NS', 'EW', 'NE', 'ES', 'SW', 'NW', 'ESW', 'NSW', 'NEW', 'NES', 'NESW'];

const list = (item, length) => fc.array(item, { minLength: length, maxLength: length });

/** Any position that can be played, with every default spelt out. */
const positionsOf = (size) => {
  const square = fc.tuple(fc.nat(size - 1), fc.nat(size - 1));
  const treasures = fc.uniqueArray(fc.nat(23), { minLength: 1, maxLength: 24 });
  return treasures.chain((hidden) =>
    fc
      .record({
        shapes: list(fc.constantFrom(...SHAPES), size * size + 1),
        places: fc.uniqueArray(fc.nat(size * size), {
          minLength: hidden.length,
          maxLength: hidden.length,
        }),
        players: fc.array(
          fc.record({
            at: square,
            home: square,
            cards: fc.shuffledSubarray(hidden, { minLength: 1 }),
          }),
          { minLength: 1, maxLength: 4 },
        ),
        forbidden: fc.option(
          fc.record({ side: fc.constantFrom(...'NESW'), line: fc.constantFrom(1, size - 2) }),
        ),
        pushable: fc.constantFrom('odd', 'all'),
        reverse: fc.constantFrom('forbidden', 'allowed'),
        rules: fc.constantFrom('classic', 'junior'),
        par: fc.option(fc.integer({ min: 1, max: 99 })),
      })
      .map(({ shapes, places, par, ...rest }) => {
        const tile = (index) => ({
          open: shapes[index],
          treasure: hidden[places.indexOf(index)] ?? null,
        });
        const isPuzzle = rest.players.length === 1 && rest.players[0].cards.length === 1;
        return {
          ...rest,
          board: makeGrid(size, ([row, column]) => tile(row * size + column)),
          spare: tile(size * size),
          par: isPuzzle ? par : null,
        };
      }),
  );
};

export const positions = fc.constantFrom(...SIZES).chain(positionsOf);

/** Puzzles without a par, as games. */
export const puzzles = (size) =>
  positionsOf(size).map(({ players: [{ at, cards }], ...position }) => {
    const players = [{ at, cards: cards.slice(0, 1) }];
    return newGame({ setup: makeSetup({ ...position, players, pushable: 'odd', par: null }) });
  });

/** A board of one shape, with a pawn at the top left that seeks treasure 0 on a square. */
export const uniform = (size, open, [goalRow, goalColumn]) => ({
  board: makeGrid(size, ([row, column]) => ({
    open,
    treasure: row === goalRow && column === goalColumn ? 0 : null,
  })),
  spare: { open, treasure: null },
  players: [{ at: [0, 0], cards: [0] }],
});

/** A puzzle with no solution: the pawn's corner opens only outwards, and never slides. */
export const walledUp = (size) => makeSetup(uniform(size, 'NW', [size - 1, size - 1]));
