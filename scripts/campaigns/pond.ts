// The pond's chapters. A line is a walk that picks each hop at random among those that do not kill
// at once, and the share of lines that succeed is its exact chance of arriving at par.
import { makeGrid, range } from '../../src/core/grid.js';
import type { Dice } from '../../src/core/random.js';
import { orThrow } from '../../src/core/result.js';
import { finish } from '../../src/core/thought.js';
import { makeSetup, parseSetup } from '../../src/grenouilloland/rules/notation.js';
import { PADS } from '../../src/grenouilloland/rules/pads.js';
import { isStartOrGoal } from '../../src/grenouilloland/rules/pond.js';
import { startOfPosition, type StillState } from '../../src/grenouilloland/rules/still.js';
import type { Frog, Pad, PadKind } from '../../src/grenouilloland/rules/types.js';
import { linkCells, type Cell } from '../../src/grenouilloland/solver/cells.js';
import { findBest, findRichest, findShorter } from '../../src/grenouilloland/solver/routes.js';
import { searchRoutes } from '../../src/grenouilloland/solver/search.js';
import type { Chapter } from './choose.js';

/** A frog that has just landed. */
interface Step {
  cell: Cell;
  frog: Frog;
  hops: number;
  /** The bits of the pads whose effect is used up. */
  spent: number;
  /** What the pad did to it. */
  met: PadKind | 'spent';
  poisons: number;
}

const startOf = (setup: string): StillState => startOfPosition(orThrow(parseSetup(setup)).position);
const parOf = (start: StillState): number => finish(findRichest(start))?.life ?? 0;

/** The hops that a frog lives through. */
const stepsFrom = ({ cell: from, frog: before, hops, spent, poisons }: Step): Step[] =>
  from.exits.flatMap(({ cell }) => {
    const isSpent = cell.bit > 0 && Math.floor(spent / cell.bit) % 2 === 1;
    const { frog, death } = PADS[isSpent ? 'plain' : cell.kind].effect(before);
    if (death || hops + 1 >= cell.sinksAt) return [];
    const met = isSpent ? 'spent' : cell.kind;
    return {
      cell,
      frog,
      met,
      hops: hops + 1,
      spent: isSpent ? spent : spent + cell.bit,
      poisons: poisons + Number(met === 'poison'),
    };
  });

/** The chance of arriving at par, where a hop that `isBarred` fails. */
function chanceOf(start: StillState, isBarred: (step: Step) => boolean = () => false): number {
  const par = parOf(start);
  const known = new Map<string, number>();
  function chanceFrom(step: Step): number {
    const { cell, frog, hops, spent } = step;
    if (cell.isGoal) return Number(frog.life >= par);
    const key = `${cell.index} ${hops} ${spent} ${frog.life} ${frog.sick}`;
    if (!known.has(key)) {
      const steps = stepsFrom(step);
      const sum = steps.reduce((all, next) => all + (isBarred(next) ? 0 : chanceFrom(next)), 0);
      known.set(key, sum && sum / steps.length);
    }
    return known.get(key) ?? 0;
  }
  const { frog } = start;
  return chanceFrom({ cell: linkCells(start), frog, hops: 0, spent: 0, met: 'plain', poisons: 0 });
}

/** Tells whether a hop uses an idea. */
type Idea = (step: Step) => boolean;

/** Doubling a single life is no better than food. */
const double: Idea = ({ met, frog }) => met === 'doping' && frog.life >= 6;
const turnBack: Idea = ({ met }) => met === 'spent';
const poison: Idea = ({ met }) => met === 'poison';
const poisonAgain: Idea = ({ poisons }) => poisons > 1;

/** The idea is needed, and those of later chapters are not. */
const needs =
  (idea: Idea, ...later: Idea[]) =>
  (start: StillState): boolean =>
    !chanceOf(start, idea) && chanceOf(start, (step) => later.some((uses) => uses(step))) > 0;

function countWays(start: StillState, maxHops: number): number {
  let count = 0;
  function onRoute(): number {
    count++;
    return 1;
  }
  finish(searchRoutes(start, { life: 1, maxHops, onRoute }));
  return count;
}

/** Whether two in three of the shortest ways over the pads sink, or more. */
function needsSoundPads(start: StillState): boolean {
  const pond = start.pond.map((pads) => pads.map((pad): Pad | null => pad && { ...pad, age: 0 }));
  const ageless = { ...start, pond, ageing: { stride: 6, hopsLeft: 6 } };
  const fewest = finish(findBest(ageless))?.hops.length ?? 0;
  return countWays(start, fewest) * 3 <= countWays(ageless, fewest);
}

/** Whether par takes more hops than merely arriving does. */
function needsDetour(start: StillState): boolean {
  const best = finish(findBest(start));
  return !!best && !!finish(findShorter(start, best, 1));
}

/** How many squares in twenty or so are of each kind. */
type Mix = Partial<Record<PadKind | 'water', number>>;

const AGES = [0, 0, 0, 0, 0, 1, 1, 2] as const;

/** A pond with pads that the frog could never reach looks careless. */
function isInOnePiece(start: StillState): boolean {
  const found = new Set([linkCells(start)]);
  for (const { exits } of found) for (const { cell } of exits) if (cell.sinksAt) found.add(cell);
  return found.size === start.pond.flat().filter(Boolean).length;
}

function drawPond(dice: Dice, size: number, mix: Mix): string | null {
  const kinds = Object.entries(mix).flatMap(([kind, count]) => range(count).map(() => kind));
  const pond = makeGrid(size, (square): Pad | null => {
    if (isStartOrGoal(square, size)) return { kind: 'immortal', age: 0 };
    const kind = dice.pick(kinds);
    return kind === 'water' ? null : { kind: kind as PadKind, age: dice.pick(AGES) };
  });
  const position = { pond, stride: Math.min(size - 1 + dice.below(2), 5) };
  const start = startOfPosition(position);
  return isInOnePiece(start) && parOf(start) ? makeSetup(position) : null;
}

function chapter(
  mix: Mix,
  sizes: number[],
  shares: Chapter['shares'],
  needsIdea: (start: StillState) => boolean,
): Chapter {
  return {
    sizes,
    shares,
    draw: (dice, size) => drawPond(dice, size, mix),
    shareOf: (setup) => chanceOf(startOf(setup)),
    needsIdea: (setup) => needsIdea(startOf(setup)),
  };
}

const LUSH = { water: 5, plain: 8, food: 3, doping: 2, deadly: 1 };

export const POND_CHAPTERS: Chapter[] = [
  chapter({ water: 6, plain: 14 }, [4, 4, 4, 4, 4, 4, 5, 5, 5, 5], [0.2, 0.05], needsSoundPads),
  chapter(
    { water: 5, plain: 10, food: 5 },
    [4, 4, 4, 4, 4, 4, 4, 5, 5, 5],
    [0.05, 0.012],
    (start) => needsDetour(start) && needs(({ met }) => met === 'food', turnBack)(start),
  ),
  chapter(LUSH, [4, 4, 4, 4, 4, 4, 4, 5, 5, 5], [0.012, 0.004], needs(double, turnBack)),
  chapter(LUSH, [4, 4, 4, 5, 5, 5, 5, 5, 5, 5], [0.004, 0.0012], needs(turnBack)),
  chapter(
    { ...LUSH, water: 4, plain: 5, poison: 3 },
    [4, 4, 5, 5, 5, 5, 5, 5, 6, 6],
    [0.0012, 0.0003],
    (start) => needsDetour(start) && needs(poison, poisonAgain)(start),
  ),
  chapter(
    { water: 3, plain: 3, food: 5, doping: 3, deadly: 1, poison: 5 },
    [5, 5, 5, 5, 5, 6, 6, 6, 6, 6],
    [0.0003, 0.00002],
    (start) => needsDetour(start) && needs(poisonAgain)(start),
  ),
];
