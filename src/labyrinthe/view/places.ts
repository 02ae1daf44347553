// Things are stood on squares by `translate`, which needs no layout when it changes. That leaves
// `transform` free for their motion.
import { neighbour, OFFSETS, type Direction, type Square } from '../../core/grid.js';
import { arrowsOf, entryOf, isOnLine } from '../rules/push.js';
import { indexOf, sizeOf } from '../rules/board.js';
import type { Arrow } from '../rules/types.js';
import type { MazeView } from '../rules/view.js';

/** The share of a square that a previewed line has still to go. */
export const PREVIEW_GAP = 0.14;

/** So many squares down and across, as the x and y of a thing that is one square wide. */
export const shift = ([down, across]: Square): string[] =>
  [across, down].map((squares) => `${squares * 100}%`);

/** So many squares back towards an arrow. */
export function towards({ side }: Arrow, squares: number): Square {
  const [down, across] = OFFSETS[side];
  return [down * squares, across * squares];
}

export const place = (square: Square): string => `translate:${shift(square).join(' ')}`;

/** Where a thing is drawn: short of its square, if that is on the line being previewed. */
export function asPreviewed(square: Square, preview: Arrow | null): Square {
  if (!preview || !isOnLine(preview, square)) return square;
  const [down, across] = towards(preview, PREVIEW_GAP);
  return [square[0] + down, square[1] + across];
}

export const cellSelector = (square: Square, size: number): string =>
  `.cells > :nth-child(${indexOf(square, size) + 1})`;

/** The arrow whose button an element is. */
export function arrowOf(target: EventTarget | null): Arrow | null {
  const { side, line } = (target as HTMLElement | null)?.dataset ?? {};
  return side ? { side: side as Direction, line: Number(line) } : null;
}

export const arrowSelector = ({ side, line }: Arrow): string => `[part~="arrow-${side}${line}"]`;

/** Where an arrow stands: just off the board. */
export const standOf = (arrow: Arrow, size: number): Square =>
  neighbour(entryOf(arrow, size), arrow.side);

/** The nearest arrow that lies a given way from another, as the eye sees it. */
export function arrowTowards(view: MazeView, from: Arrow, way: Direction): Arrow {
  const size = sizeOf(view);
  const [down, across] = OFFSETS[way];
  const offsetOf = (arrow: Arrow): number[] =>
    standOf(arrow, size).map((index, axis) => index - standOf(from, size)[axis]);
  const ahead = arrowsOf(view).filter((arrow) => {
    const [rows, columns] = offsetOf(arrow);
    return rows * down + columns * across > 0;
  });
  const distance = (arrow: Arrow): number => Math.hypot(...offsetOf(arrow));
  return ahead.sort((a, b) => distance(a) - distance(b))[0] ?? from;
}
