// The simulated careful player. Each second it picks where to be at the next tick, backwards and
// staying put included, by weighing three things: the chance of getting there alive, the chance of
// getting off again before the pads in sight have all sunk, and the distance left.
import { DIRECTIONS, neighbour, type Direction, type Square } from '../../src/core/grid.js';
import type { Frog } from '../../src/grenouilloland/core.js';
import type { Player, Sight } from './pond-game.js';
import { foresee, padAt } from './pond-players.js';

interface Trip {
  path: Direction[];
  frog: Frog;
  /** Of arriving alive. */
  chance: number;
}

/** That a new pad is plain or food: on any route, and on one of two routes of which one is safe. */
const SAFE_PAD = 0.4;
const SAFE_PAD_IF_FAIR = 0.7;

/** The risk worth taking to gain a square. Under classic rules no square is to be had for less. */
const HASTE = { classic: 0.1, fair: 0.004, easy: 0.004 };

const distanceLeft = ({ pond }: Sight, [row, column]: Square): number =>
  row + pond.length - 1 - column;

/** Tells apart the frogs that differ in what they can survive. */
const keyOf = ({ at: [row, column], life, sick }: Frog): number =>
  ((row * 32 + column) * 4 + Math.min(life, 3)) * 2 + Number(sick);

/** Whether a pad in sight will still be there after some ticks. */
function lasts(sight: Sight, square: Square, ticks: number): boolean {
  const pad = padAt(sight, square);
  return !!pad && (pad.kind === 'immortal' || pad.age + ticks <= 2);
}

/** The safest ways to go up to `hops` squares, `ticks` from now. Staying put comes first. */
function trips(sight: Sight, from: Frog, hops: number, ticks: number): Trip[] {
  const found: Trip[] = [{ path: [], frog: from, chance: 1 }];
  const bestChance = new Map<number, number>();
  for (const trip of found) {
    if (trip.path.length === hops || !distanceLeft(sight, trip.frog.at)) continue;
    for (const to of DIRECTIONS) {
      if (!lasts(sight, neighbour(trip.frog.at, to), ticks)) continue;
      const landing = foresee(sight, trip.frog, to);
      const chance = trip.chance * landing.chance;
      if (chance <= (bestChance.get(keyOf(landing.frog)) ?? 0)) continue;
      bestChance.set(keyOf(landing.frog), chance);
      found.push({ path: [...trip.path, to], frog: landing.frog, chance });
    }
  }
  return found;
}

/** Whether a route, `first` then the other way, safely leads to water on which a pad will grow. */
function leadsToNewPad(
  sight: Sight,
  from: Frog,
  first: Direction,
  hops: number,
  ticks: number,
): boolean {
  let frog = from;
  for (let hop = 0; hop < hops; hop++) {
    const [row, column] = frog.at;
    const to = row === 0 ? 'E' : column === sight.pond.length - 1 ? 'N' : first;
    if (!lasts(sight, neighbour(frog.at, to), ticks)) return true;
    const landing = foresee(sight, frog, to);
    if (landing.chance < 1) return false;
    frog = landing.frog;
    if (!distanceLeft(sight, frog.at)) return true;
  }
  return false;
}

/** The chance that the paths opening at a tick give the frog a safe new pad within reach. */
function chanceOfNewPad(sight: Sight, frog: Frog, hops: number, ticks: number): number {
  const isInLine = frog.at[0] === 0 || frog.at[1] === sight.pond.length - 1;
  const routes: Direction[] = isInLine ? ['N'] : ['N', 'E'];
  const open = routes.filter((first) => leadsToNewPad(sight, frog, first, hops, ticks)).length;
  if (sight.rules === 'classic') return 1 - (1 - SAFE_PAD) ** open;
  return open === routes.length ? 1 : open * SAFE_PAD_IF_FAIR;
}

/** Gives the chance of outliving the pads in sight, for a frog that meets a tick where it is. */
function survivalIn(sight: Sight, hops: number): (frog: Frog, ticks: number) => number {
  const known = new Map<number, number>();
  return function survival(frog, ticks): number {
    if (padAt(sight, frog.at)?.kind === 'immortal') return 1;
    if (!lasts(sight, frog.at, ticks)) return 0;
    const key = keyOf(frog) * 4 + ticks;
    let chance = known.get(key);
    if (chance === undefined) {
      const atOnce = chanceOfNewPad(sight, frog, hops, ticks);
      const retreats = atOnce < 1 ? trips(sight, frog, hops, ticks) : [];
      const later = bestOf(
        retreats,
        (trip) => trip.chance,
        (trip) => survival(trip.frog, ticks + 1),
      );
      chance = atOnce + (1 - atOnce) * later.worth;
      known.set(key, chance);
    }
    return chance;
  };
}

/** The best of some options, not looking into those whose `promise` cannot beat it. */
function bestOf(
  options: Trip[],
  promise: (trip: Trip) => number,
  chance: (trip: Trip) => number,
): { path: Direction[]; worth: number } {
  const ranked = options
    .map((trip) => ({ trip, most: promise(trip) }))
    .sort((a, b) => b.most - a.most);
  let best = { path: [] as Direction[], worth: 0 };
  for (const { trip, most } of ranked) {
    if (most <= best.worth) break;
    const worth = most * chance(trip);
    if (worth > best.worth) best = { path: trip.path, worth };
  }
  return best;
}

export const planner: Player = (sight, hops) => {
  const survival = survivalIn(sight, hops);
  const urgency = distanceLeft(sight, sight.frog.at) / sight.secondsLeft / hops;
  const haste = HASTE[sight.rules] + urgency / 10;
  return bestOf(
    trips(sight, sight.frog, hops, 0),
    ({ frog, chance }) => chance * Math.exp(-haste * distanceLeft(sight, frog.at)),
    // Under easy rules a landing makes the pad large, so whoever hops is safe from sinking.
    ({ frog, path }) => (sight.rules === 'easy' && path.length ? 1 : survival(frog, 1)),
  ).path;
};
