// A board's squares are its `.cell` buttons, in reading order.
import type { Square } from '../../core/grid.js';

const cellsIn = (root: ParentNode): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>('.cell'),
];

/** The square whose button an element is. */
export function squareOf(target: EventTarget | null): Square | undefined {
  const cells = cellsIn((target as Element).getRootNode() as ShadowRoot);
  const [index, size] = [cells.indexOf(target as HTMLElement), Math.sqrt(cells.length)];
  return index < 0 ? undefined : [Math.floor(index / size), index % size];
}
