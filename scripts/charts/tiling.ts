// Places states that no arrow joins: the regions of a parallel state, and those of an outline.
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

/** In rows, as words wrap. */
export function wrapStates(states: State[], room: number): Inside {
  const children: State[] = [];
  for (const state of states) {
    const last = children.at(-1);
    const x = last ? last.x + last.width + GAP : 0;
    const fits = !last || x + state.width <= room;
    const y = fits ? (last?.y ?? 0) : extentOf(children).height + GAP;
    children.push({ ...state, x: fits ? x : 0, y });
  }
  return { ...extentOf(children), children, arrows: [], initial: [] };
}
