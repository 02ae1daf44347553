// Places the regions of a parallel state. No arrow joins them, so they are tiled in columns.
import type { State } from '../../src/inspector/chart/types.js';
import { extentOf, type Inside } from './boxes.js';

const GAP = 6;

const heightOf = (column: State[]): number =>
  column.reduce((sum, { height }) => sum + height + GAP, -GAP);

/** Each region goes to the shortest column so far. All then stretch, to leave no hole. */
function tile(regions: State[], count: number): Inside {
  const columns = Array.from({ length: count }, (): State[] => []);
  for (const region of regions) {
    columns.reduce((best, other) => (heightOf(other) < heightOf(best) ? other : best)).push(region);
  }
  const bottom = Math.max(...columns.map(heightOf));
  const placed = new Map<State, State>();
  let x = 0;
  for (const column of columns) {
    const { width } = extentOf(column);
    let y = 0;
    for (const region of column) {
      const height = region === column.at(-1) ? bottom - y : region.height;
      placed.set(region, { ...region, x, y, width, height });
      y += height + GAP;
    }
    x += width + GAP;
  }
  const children = regions.flatMap((region) => placed.get(region) ?? []);
  return { ...extentOf(children), children, arrows: [], initial: [] };
}

/** One candidate for each number of columns. */
export const tileRegions = (regions: State[]): Inside[] =>
  regions.map((_, index) => tile(regions, index + 1));
