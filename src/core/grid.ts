/** A place on a board, from `[0, 0]` at the top left. */
export type Square = readonly [row: number, column: number];

/** A way to go, or a side of a tile. North is up. */
export type Direction = 'N' | 'E' | 'S' | 'W';

/** Rows of cells, top row first. */
export type Grid<Cell> = Cell[][];

/** Clockwise from north. */
export const DIRECTIONS: readonly Direction[] = ['N', 'E', 'S', 'W'];

/** What one step in each direction adds to a row and a column. */
export const OFFSETS: Record<Direction, Square> = { N: [-1, 0], E: [0, 1], S: [1, 0], W: [0, -1] };

export const isDirection = (value: unknown): value is Direction =>
  DIRECTIONS.includes(value as Direction);

/** Turns a direction clockwise; a negative count turns it the other way. */
export const turned = (direction: Direction, quarters: number): Direction =>
  DIRECTIONS[(DIRECTIONS.indexOf(direction) + quarters) & 3];

export const opposite = (direction: Direction): Direction => turned(direction, 2);

/** The square one step away, which may lie off the board. */
export const neighbour = ([row, column]: Square, to: Direction): Square => [
  row + OFFSETS[to][0],
  column + OFFSETS[to][1],
];

export const sameSquare = (a: Square, b: Square): boolean => a[0] === b[0] && a[1] === b[1];

/** The way from one square to the next, if they touch. */
export const directionTo = (from: Square, to: Square): Direction | undefined =>
  DIRECTIONS.find((direction) => sameSquare(neighbour(from, direction), to));

export const isInside = (square: Square, size: number): boolean =>
  square.every((index) => index >= 0 && index < size);

export const cellAt = <Cell>(grid: Grid<Cell>, [row, column]: Square): Cell => grid[row][column];

/** `[0, 1, …, length - 1]`. */
export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** Fills a square grid in reading order, which is therefore the order of any random draws. */
export const makeGrid = <Cell>(size: number, cell: (square: Square) => Cell): Grid<Cell> =>
  range(size).map((row) => range(size).map((column) => cell([row, column])));

/** A copy of a list with one item replaced. */
export const replaced = <Item>(list: readonly Item[], index: number, item: Item): Item[] =>
  list.map((old, at) => (at === index ? item : old));
