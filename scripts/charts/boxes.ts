import type { Box, State } from '../../src/inspector/chart/types.js';

export type Size = Pick<Box, 'width' | 'height'>;

/** A state's children, once placed. */
export type Inside = Size & Pick<State, 'children' | 'arrows' | 'initial'>;

/** The size that holds all the boxes, from the origin. */
export const extentOf = (boxes: Box[]): Size => ({
  width: Math.max(0, ...boxes.map(({ x, width }) => x + width)),
  height: Math.max(0, ...boxes.map(({ y, height }) => y + height)),
});

export const moveBox = <Moved extends Box>(box: Moved, x: number, y: number): Moved => ({
  ...box,
  x: box.x + x,
  y: box.y + y,
});

/** The shortest of the candidates that fit in `room`, or nearly: width beyond it costs dearly. */
export function mostCompact<Candidate extends Size>(
  candidates: Candidate[],
  room: number,
): Candidate {
  const cost = ({ width, height }: Size): number =>
    height * Math.max(1, width / room) ** 5 + width / 20;
  return candidates.reduce((best, other) => (cost(other) < cost(best) ? other : best));
}

/** ELK is slow, so it is spared the same question twice. */
export const withoutRepeats = <Value>(values: Value[]): Value[] => [
  ...new Map(values.map((value) => [JSON.stringify(value), value])).values(),
];
