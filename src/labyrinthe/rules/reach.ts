import {
  cellAt,
  DIRECTIONS,
  isInside,
  neighbour,
  opposite,
  sameSquare,
  type Direction,
  type Square,
} from '../../core/grid.js';
import type { Board } from './types.js';

/** A passage needs both tiles open towards each other. */
export function canStep(board: Board, from: Square, to: Direction): boolean {
  const next = neighbour(from, to);
  return (
    isInside(next, board.length) &&
    cellAt(board, from).open.includes(to) &&
    cellAt(board, next).open.includes(opposite(to))
  );
}

export const exitsFrom = (board: Board, from: Square): Direction[] =>
  DIRECTIONS.filter((to) => canStep(board, from, to));

const endOf = (path: Square[]): Square => path[path.length - 1];

/** A shortest path to each square in reach, nearest first. Each begins with `from`. */
function pathsFrom(board: Board, from: Square): Square[][] {
  const paths = [[from]];
  const seen = new Set([String(from)]);
  for (const path of paths) {
    for (const to of exitsFrom(board, endOf(path))) {
      const next = neighbour(endOf(path), to);
      if (seen.has(String(next))) continue;
      seen.add(String(next));
      paths.push([...path, next]);
    }
  }
  return paths;
}

/** The squares that a pawn can walk to, its own first. */
export const reachable = (board: Board, from: Square): Square[] =>
  pathsFrom(board, from).map(endOf);

export const pathBetween = (board: Board, from: Square, to: Square): Square[] | undefined =>
  pathsFrom(board, from).find((path) => sameSquare(endOf(path), to));
