// Things are stood on squares by `translate`, which needs no layout when it changes. That leaves
// `transform` free for their motion.
import { OFFSETS, type Square } from '../../core/grid.js';
import { isOnLine } from '../rules/push.js';
import type { Arrow } from '../rules/types.js';

/** The share of a square that a previewed line has still to go. */
export const PREVIEW_GAP = 0.14;

/** So many squares down and across, as the x and y of a thing that is `width` squares wide. */
export const shift = ([down, across]: Square, width = 1): string[] =>
  [across, down].map((squares) => `${(squares * 100) / width}%`);

/** So many squares back towards an arrow. */
export function towards({ side }: Arrow, squares: number): Square {
  const [down, across] = OFFSETS[side];
  return [down * squares, across * squares];
}

export const place = (square: Square, width = 1): string =>
  `translate:${shift(square, width).join(' ')}`;

/** Where a thing is drawn: short of its square, if that is on the line being previewed. */
export function asPreviewed(square: Square, preview: Arrow | null): Square {
  if (!preview || !isOnLine(preview, square)) return square;
  const [down, across] = towards(preview, PREVIEW_GAP);
  return [square[0] + down, square[1] + across];
}
