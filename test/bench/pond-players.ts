// The two simulated players that never turn back, and the sense of danger that all three share.
import { neighbour, type Direction, type Square } from '../../src/core/grid.js';
import type { Frog } from '../../src/grenouilloland/core.js';
import { PADS } from '../../src/grenouilloland/rules/pads.js';
import type { Player, SeenPad, Sight } from './pond-game.js';

const FORWARD: Direction[] = ['N', 'E'];

export const padAt = ({ pond }: Sight, [row, column]: Square): SeenPad | null =>
  pond[row]?.[column] ?? null;

/** The frog after a hop that it survives, and the chance that it does. */
export function foresee(sight: Sight, from: Frog, to: Direction): { frog: Frog; chance: number } {
  const moved = { ...from, at: neighbour(from.at, to) };
  const pad = padAt(sight, moved.at);
  if (!pad) return { frog: moved, chance: 0 };
  if (pad.kind === 'red') return { frog: PADS.doping.effect(moved).frog, chance: 0.5 };
  const { frog, death } = PADS[pad.kind].effect(moved);
  return { frog, chance: death ? 0 : 1 };
}

/** Hops north, else east, onto any pad whatever its colour or size. */
export const blind: Player = (sight, hops) => {
  const path: Direction[] = [];
  let { at } = sight.frog;
  while (path.length < hops) {
    const to = FORWARD.find((way) => padAt(sight, neighbour(at, way)));
    if (!to) break;
    path.push(to);
    at = neighbour(at, to);
  }
  return path;
};

/**
 * Takes the safer, then the larger, of the two pads ahead. It waits rather than gamble on red or
 * spend its last hop on a small pad, unless its own pad is about to sink.
 */
export const foresight: Player = (sight, hops) => {
  const path: Direction[] = [];
  const ageAt = (square: Square): number => padAt(sight, square)?.age ?? 2;
  let { frog } = sight;
  while (path.length < hops) {
    const [best] = FORWARD.map((to) => ({ to, ...foresee(sight, frog, to) })).sort(
      (a, b) => b.chance - a.chance || ageAt(a.frog.at) - ageAt(b.frog.at),
    );
    const wouldSink = path.length === hops - 1 && ageAt(best.frog.at) === 2;
    const mayWait = ageAt(frog.at) < 2;
    if (!best.chance || (mayWait && (best.chance < 1 || wouldSink))) break;
    path.push(best.to);
    frog = best.frog;
  }
  return path;
};
