// Layout, orientation, treasures and deal each draw from dice of their own, so that fixing one of
// them leaves the others as they were. The order of the draws is part of the save format.
import {
  DIRECTIONS,
  isInside,
  makeGrid,
  neighbour,
  range,
  sameSquare,
  type Square,
} from '../../core/grid.js';
import { readSeed } from '../../core/options.js';
import { createDice, seedState, type Dice } from '../../core/random.js';
import { orThrow } from '../../core/result.js';
import { cornersOf, indexOf, squaresOf } from './board.js';
import { GAME_OPTIONS, readGameOptions } from './options.js';
import { TREASURES, turnSides } from './tiles.js';
import type { Game, GameOptions, Player } from './types.js';

/** What `newGame` accepts. Everything has a default. */
export type Options = Partial<GameOptions> & { seed?: string };

const SIZE = 7;

/** The boxed game's fixed tiles, which stand where both row and column are even. */
const FIXED_TILES = [
  ['ES', 'ESW', 'ESW', 'SW'],
  ['NES', 'NES', 'ESW', 'NSW'],
  ['NES', 'NEW', 'NSW', 'NSW'],
  ['NE', 'NEW', 'NEW', 'NW'],
];

const shapes = (corners: number, straights: number, tees: number): string[] => [
  ...range(corners).map(() => 'NE'),
  ...range(straights).map(() => 'NS'),
  ...range(tees).map(() => 'NES'),
];

function diceFor(
  aspect: 'layout' | 'orientation' | 'treasures' | 'deal',
  options: GameOptions,
  seed: string,
): Dice {
  return createDice(seedState(options[aspect] === 'fixed' ? aspect : `${aspect}:${seed}`));
}

/** A corner never moves under the usual rules, so one that opens only outwards is a prison. */
const opensInwards = (corner: Square, open: string): boolean =>
  DIRECTIONS.some((side) => open.includes(side) && isInside(neighbour(corner, side), SIZE));

/** The open sides of the 49 squares in reading order, then those of the spare. */
function layTiles(options: GameOptions, seed: string): string[] {
  const places = diceFor('layout', options, seed);
  const turns = diceFor('orientation', options, seed);
  const allLoose = options.layout === 'random';
  for (;;) {
    const loose = places
      .shuffle(allLoose ? shapes(20, 12, 18) : shapes(16, 12, 6))
      .map((open) => (options.orientation === 'fixed' ? open : turnSides(open, turns.below(4))));
    let next = 0;
    const laid = squaresOf(SIZE).map(([row, column]) =>
      allLoose || row % 2 || column % 2 ? loose[next++] : FIXED_TILES[row / 2][column / 2],
    );
    if (cornersOf(SIZE).every((corner) => opensInwards(corner, laid[indexOf(corner, SIZE)]))) {
      return [...laid, loose[next]];
    }
  }
}

/** The square of each treasure. */
function hideTreasures(options: GameOptions, seed: string): Square[] {
  const isCorner = (square: Square): boolean =>
    cornersOf(SIZE).some((corner) => sameSquare(corner, square));
  const allowed = squaresOf(SIZE).filter(
    (square) => options.treasures === 'anywhere' || !isCorner(square),
  );
  return diceFor('treasures', options, seed).shuffle(allowed).slice(0, TREASURES);
}

function seatPlayers(options: GameOptions, seed: string): Player[] {
  const { players, cards, puzzle } = options;
  const pack = puzzle
    ? [puzzle.treasure]
    : diceFor('deal', options, seed).shuffle(range(TREASURES));
  return range(players).map((seat) => {
    const home = cornersOf(SIZE)[players === 2 ? seat * 2 : seat];
    return { at: home, home, cards: pack.slice(seat * cards, (seat + 1) * cards), found: [] };
  });
}

export function setUp(options: GameOptions, seed: string): Game {
  const sides = layTiles(options, seed);
  const hidden = hideTreasures(options, seed).map((square) => indexOf(square, SIZE));
  return {
    options,
    seed,
    board: makeGrid(SIZE, (square) => {
      const treasure = hidden.indexOf(indexOf(square, SIZE));
      return { open: sides[indexOf(square, SIZE)], treasure: treasure < 0 ? null : treasure };
    }),
    spare: { open: sides[squaresOf(SIZE).length], treasure: null },
    players: seatPlayers(options, seed),
    turn: 0,
    turnsPlayed: 0,
    phase: 'push',
    forbidden: null,
    lastPush: null,
    winner: null,
  };
}

/**
 * The position before the first push.
 *
 * @throws RangeError for a bad option, naming it and what it accepts.
 * @example
 * const game = newGame({ seed: 'owl', players: 2, cards: 4 });
 */
export function newGame(given: Options = {}): Game {
  const { seed } = orThrow(readSeed(GAME_OPTIONS, given));
  return setUp(orThrow(readGameOptions(given)).options, seed);
}
