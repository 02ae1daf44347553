// Arrowheads are paths rather than SVG markers, which cannot take the colour of their line everywhere.
import type { Point } from './types.js';

const CORNER_RADIUS = 7;
const HEAD = { length: 6, halfWidth: 3.5 };

const distance = ([ax, ay]: Point, [bx, by]: Point): number =>
  Math.abs(bx - ax) + Math.abs(by - ay);

/** Every segment is horizontal or vertical. */
const toward = ([x, y]: Point, [toX, toY]: Point, length: number): Point => [
  x + Math.sign(toX - x) * length,
  y + Math.sign(toY - y) * length,
];

/** The line through the points, with round corners. It stops inside the arrowhead. */
export function roundedLine(points: Point[]): string {
  const corners = points.slice(1, -1).map((corner, index) => {
    const [before, after] = [points[index], points[index + 2]];
    const shorter = Math.min(distance(before, corner), distance(corner, after));
    const radius = Math.min(CORNER_RADIUS, shorter / 2);
    return `L${toward(corner, before, radius)}Q${corner} ${toward(corner, after, radius)}`;
  });
  const [before, tip] = points.slice(-2);
  return `M${points[0]}${corners.join('')}L${toward(tip, before, HEAD.length / 2)}`;
}

export function arrowhead(points: Point[]): string {
  const [before, tip] = points.slice(-2);
  const [x, y] = toward(tip, before, HEAD.length);
  const [dx, dy] = x === tip[0] ? [HEAD.halfWidth, 0] : [0, HEAD.halfWidth];
  return `M${tip}L${x + dx},${y + dy}L${x - dx},${y - dy}Z`;
}
