// The still pond: no clock and no chance. Its pads age by the frog's hops.
import { LAST_AGE, newFrog } from './pond.js';
import type { Ageing, Game, Position } from './types.js';

/** All that the rest of a still game depends on. */
export type StillState = Required<Pick<Game, 'pond' | 'frog' | 'ageing'>>;

export const isStill = ({ options }: Pick<Game, 'options'>): boolean => options.rules === 'still';

export const startOfPosition = ({ pond, stride }: Required<Position>): StillState => ({
  pond,
  frog: newFrog(pond.length),
  ageing: { stride, hopsLeft: stride },
});

/** The hop, counted from now, after which a mortal pad of this age is water. */
export const sinkingHop = ({ stride, hopsLeft }: Ageing, age: number): number =>
  hopsLeft + (LAST_AGE - age) * stride;

export type Stars = 1 | 2 | 3;

/** For a frog that arrives with `life`: three at par, two for half of it or more, else one. */
export function starsFor(life: number, par: number): Stars {
  if (life >= par) return 3;
  return life * 2 >= par ? 2 : 1;
}
