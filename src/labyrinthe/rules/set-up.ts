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
import { fixedTile, looseTiles } from './layout.js';
import { parseSetup } from './notation.js';
import { GAME_OPTIONS } from './options.js';
import type { FullPosition } from './position.js';
import { readGameOptions } from './read-options.js';
import { treasuresAt, turnSides } from './tiles.js';
import type { Game, GameOptions } from './types.js';

/** What `newGame` accepts. Everything has a default. */
export type Options = Partial<GameOptions> & { seed?: string };

/** What a deal or a setup decides. */
type Start = Pick<FullPosition, 'board' | 'spare' | 'players' | 'forbidden'>;

function diceFor(
  aspect: 'layout' | 'orientation' | 'treasures' | 'deal',
  options: GameOptions,
  seed: string,
): Dice {
  return createDice(seedState(options[aspect] === 'fixed' ? aspect : `${aspect}:${seed}`));
}

/** A corner never moves under the usual rules, so one that opens only outwards is a prison. */
const opensInwards = (corner: Square, open: string, size: number): boolean =>
  DIRECTIONS.some((side) => open.includes(side) && isInside(neighbour(corner, side), size));

/** The open sides of the squares in reading order, then those of the spare. */
function layTiles(options: GameOptions, seed: string): string[] {
  const { size } = options;
  const places = diceFor('layout', options, seed);
  const turns = diceFor('orientation', options, seed);
  const allLoose = options.layout === 'random';
  for (;;) {
    const loose = places
      .shuffle(looseTiles(size, allLoose))
      .map((open) => (options.orientation === 'fixed' ? open : turnSides(open, turns.below(4))));
    let next = 0;
    const laid = squaresOf(size).map(([row, column]) =>
      allLoose || row % 2 || column % 2 ? loose[next++] : fixedTile([row, column], size),
    );
    if (
      cornersOf(size).every((corner) => opensInwards(corner, laid[indexOf(corner, size)], size))
    ) {
      return [...laid, loose[next]];
    }
  }
}

/** The square of each treasure. */
function hideTreasures(options: GameOptions, seed: string): Square[] {
  const { size } = options;
  const isCorner = (square: Square): boolean =>
    cornersOf(size).some((corner) => sameSquare(corner, square));
  const allowed = squaresOf(size).filter(
    (square) => options.treasures === 'anywhere' || !isCorner(square),
  );
  return diceFor('treasures', options, seed).shuffle(allowed).slice(0, treasuresAt(size));
}

function seatPlayers(options: GameOptions, seed: string): Start['players'] {
  const { players, cards, puzzle, size } = options;
  const pack = puzzle
    ? [puzzle.treasure]
    : diceFor('deal', options, seed).shuffle(range(treasuresAt(size)));
  return range(players).map((seat) => {
    const home = cornersOf(size)[players === 2 ? seat * 2 : seat];
    return { at: home, home, cards: pack.slice(seat * cards, (seat + 1) * cards) };
  });
}

function deal(options: GameOptions, seed: string): Start {
  const { size } = options;
  const sides = layTiles(options, seed);
  const hidden = hideTreasures(options, seed).map((square) => indexOf(square, size));
  return {
    board: makeGrid(size, (square) => {
      const treasure = hidden.indexOf(indexOf(square, size));
      return { open: sides[indexOf(square, size)], treasure: treasure < 0 ? null : treasure };
    }),
    spare: { open: sides[size * size], treasure: null },
    players: seatPlayers(options, seed),
    forbidden: null,
  };
}

export function setUp(options: GameOptions, seed: string): Game {
  const { board, spare, players, forbidden } = options.setup
    ? orThrow(parseSetup(options.setup)).position
    : deal(options, seed);
  return {
    options,
    seed,
    board,
    spare,
    players: players.map((player) => ({ ...player, found: [] })),
    turn: 0,
    turnsPlayed: 0,
    phase: 'push',
    forbidden,
    lastPush: null,
    winner: null,
  };
}

/**
 * The position before the first push.
 *
 * @throws RangeError for a bad option, naming it and what it accepts, or for a bad setup.
 * @example
 * const game = newGame({ seed: 'owl', players: 2, cards: 4 });
 */
export function newGame(given: Options = {}): Game {
  const { seed } = orThrow(readSeed(GAME_OPTIONS, given));
  return setUp(orThrow(readGameOptions(given)).options, seed);
}
