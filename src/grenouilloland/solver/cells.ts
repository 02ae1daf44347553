// A still pond as the search sees it. Pads age by hops alone, so the hop at which each one sinks is
// known beforehand, and the pond need not be copied along the way.
import {
  cellAt,
  DIRECTIONS,
  isInside,
  makeGrid,
  neighbour,
  sameSquare,
  type Direction,
  type Square,
} from '../../core/grid.js';
import { PADS, type PadKind } from '../rules/pads.js';
import { goalOf } from '../rules/pond.js';
import { sinkingHop, type StillState } from '../rules/still.js';
import type { Ageing, Pad } from '../rules/types.js';

export interface Cell {
  /** Its place in reading order. */
  index: number;
  kind: PadKind;
  /** The frog survives a landing here only at an earlier hop than this. 0 for water. */
  sinksAt: number;
  isGoal: boolean;
  /** What it adds to a set of spent pads: a power of two, or 0 if a landing leaves it as it is. */
  bit: number;
  exits: { to: Direction; cell: Cell }[];
}

function lifespan(pad: Pad | null, ageing: Ageing): number {
  if (!pad) return 0;
  return pad.kind === 'immortal' ? Infinity : sinkingHop(ageing, pad.age);
}

/** Links the squares of a pond, and gives the one under the frog. */
export function linkCells({ pond, frog, ageing }: StillState): Cell {
  const size = pond.length;
  const cells = makeGrid(size, (square): Cell => {
    const pad = cellAt(pond, square);
    const kind = pad?.kind ?? 'plain';
    const index = square[0] * size + square[1];
    return {
      index,
      kind,
      sinksAt: lifespan(pad, ageing),
      isGoal: sameSquare(square, goalOf(size)),
      // The 49 bits of the largest pond are exact in a number.
      bit: PADS[kind].leaves ? 2 ** index : 0,
      exits: [],
    };
  });
  const exitsOf = (square: Square): Cell['exits'] =>
    DIRECTIONS.filter((to) => isInside(neighbour(square, to), size)).map((to) => ({
      to,
      cell: cellAt(cells, neighbour(square, to)),
    }));
  cells.forEach((row, r) => row.forEach((cell, c) => (cell.exits = exitsOf([r, c]))));
  return cellAt(cells, frog.at);
}
