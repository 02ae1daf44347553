// A board's squares are its `.cell` buttons, in reading order.
import type { Square } from '../../core/grid.js';

/** The square whose button an element is. */
export function squareOf(target: EventTarget | null): Square | undefined {
  const root = (target as Element).getRootNode() as ShadowRoot;
  const cells = [...root.querySelectorAll('.cell')];
  const [index, size] = [cells.indexOf(target as Element), Math.sqrt(cells.length)];
  return index < 0 ? undefined : [Math.floor(index / size), index % size];
}
