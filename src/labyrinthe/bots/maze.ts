// The rules copy a whole game for each action, which is too slow for a search. Here a tile is one
// integer and a board one array, framed by walls so that no step needs a bounds check. A search
// makes its few mazes once, then overwrites them.
import { DIRECTIONS, range, type Square } from '../../core/grid.js';
import { sizeOf } from '../rules/board.js';
import { SIZE } from '../rules/options.js';
import { arrowsOf, entryOf, exitOf, sameArrow } from '../rules/push.js';
import { rotations } from '../rules/tiles.js';
import type { Action, Arrow, Game, Tile } from '../rules/types.js';

/** Every board lies at the top left of the largest one's frame, so that a step is a constant. */
const LARGEST = Math.max(...SIZE.values);
/** A row ends with a cell of wall. A row of wall lies above the board, and another below. */
export const ROW = LARGEST + 1;
export const CELLS = (LARGEST + 2) * ROW;

export const cellOf = ([row, column]: Square): number => (row + 1) * ROW + column;
export const squareOf = (cell: number): Square => [Math.floor(cell / ROW) - 1, cell % ROW];

/** A tile's four low bits are its open sides, NESW. Above them, each treasure has a bit. */
export const ALL_SIDES = 0b1111;
export const treasureBit = (treasure: number): number => 0b10000 << treasure;

const pack = ({ open, treasure }: Tile): number =>
  DIRECTIONS.reduce(
    (tile, side, bit) => (open.includes(side) ? tile | (1 << bit) : tile),
    treasure === null ? 0 : treasureBit(treasure),
  );

const clockwise = (sides: number): number => ((sides << 1) | (sides >> 3)) & ALL_SIDES;

/** The ways in which each shape can lie, in an order that ignores how it lies now. */
const ORIENTATIONS = range(ALL_SIDES + 1).map((sides) =>
  [...new Set(range(4).map(() => (sides = clockwise(sides))))].sort((a, b) => a - b),
);

/** An arrow, with what a push there does worked out beforehand. */
export interface Line {
  arrow: Arrow;
  /** From the cell where the spare enters to the one whose tile leaves. */
  cells: number[];
  /** By cell: where a pawn on it ends up. */
  carries: number[];
  /** The push that may not follow this one. */
  forbids?: Line;
}

const UNMOVED: readonly number[] = range(CELLS);

export function linesOf(game: Game): Line[] {
  const size = sizeOf(game);
  const places = range(size);
  const lines = arrowsOf(game).map((arrow): Line => {
    const entry = cellOf(entryOf(arrow, size));
    const step = (cellOf(exitOf(arrow, size)) - entry) / (size - 1);
    const cells = places.map((place) => entry + place * step);
    const carries = UNMOVED.slice();
    cells.forEach((cell, place) => (carries[cell] = cells[(place + 1) % size]));
    return { arrow, cells, carries };
  });
  if (game.options.reverse === 'forbidden') {
    // The arrows go round the board side by side, so opposite ones are half the list apart.
    lines.forEach((line, index) => (line.forbids = lines.at(index - lines.length / 2)));
  }
  return lines;
}

/** The tiles of a position. It knows nothing of pawns or cards. */
export class Maze {
  readonly tiles = new Int32Array(CELLS);
  spare = 0;
  forbidden: Line | undefined;

  static of({ board, spare, forbidden }: Game, lines: Line[]): Maze {
    const maze = new Maze();
    board.forEach((tiles, row) => maze.tiles.set(tiles.map(pack), cellOf([row, 0])));
    maze.spare = pack(spare);
    maze.forbidden = lines.find(({ arrow }) => sameArrow(arrow, forbidden));
    return maze;
  }

  /** The open sides that the spare can be given. */
  get orientations(): number[] {
    return ORIENTATIONS[this.spare & ALL_SIDES];
  }

  /** Becomes what `before`, which may be itself, would be after a push, with the spare open on `sides`. */
  push(before: Maze, { cells, forbids }: Line, sides: number): void {
    const { tiles } = this;
    tiles.set(before.tiles);
    let moving = (before.spare & ~ALL_SIDES) | sides;
    for (let index = 0; index < cells.length; index++) {
      const displaced = tiles[cells[index]];
      tiles[cells[index]] = moving;
      moving = displaced;
    }
    this.spare = moving;
    this.forbidden = forbids;
  }

  /** The same push as actions of the rules, with the fewest rotations. */
  actionsFor({ arrow }: Line, sides: number): Action[] {
    let quarters = 0;
    for (let now = this.spare & ALL_SIDES; now !== sides; now = clockwise(now)) quarters++;
    return [...rotations(quarters), { type: 'push', ...arrow }];
  }
}

export const walkTo = (cell: number): Action => ({ type: 'walk', to: squareOf(cell) });

/** Every legal push that differs from the others. */
export const pushesFrom = (maze: Maze, lines: Line[]): { line: Line; sides: number }[] =>
  lines.flatMap((line) =>
    line === maze.forbidden ? [] : maze.orientations.map((sides) => ({ line, sides })),
  );
