import type { Direction, Grid } from '../../core/grid.js';
import type { RandomState } from '../../core/random.js';
import type { Frog, Outcome } from './frog.js';
import type { PadKind } from './pads.js';

export type { Frog, Outcome, PadKind };

export interface Pad {
  kind: PadKind;
  /** Large, medium, small. A small pad sinks when it next ages. */
  age: 0 | 1 | 2;
}

/** `null` is water. */
export type Pond = Grid<Pad | null>;

/** A still pond before the first hop: what a setup holds. */
export interface Position {
  /** 3 to 7 squares a side, with an immortal pad at the bottom left and at the top right. */
  pond: Pond;
  /** The hops from one ageing to the next, 1 to 6. By default, one less than the side. */
  stride?: number;
}

/** When the pads of a still pond age. */
export interface Ageing {
  stride: number;
  /** They next age after this many hops, from `stride` down to 1. */
  hopsLeft: number;
}

export type RuleSet = 'classic' | 'fair' | 'easy' | 'still';

export interface GameOptions {
  /** Squares along a side of the pond, 5 to 20. A still pond has 5 to 7, or as its setup says. */
  size: number;
  rules: RuleSet;
  /** A still pond. It implies `rules` and `size`. */
  setup?: string;
}

/** A position: plain JSON, never mutated. */
export interface Game {
  options: GameOptions;
  seed: string;
  random: RandomState;
  pond: Pond;
  frog: Frog;
  /** It stays at 60 in a still pond. */
  secondsLeft: number;
  /** Only in a still pond. */
  ageing?: Ageing;
  /** `null` while the game goes on. */
  outcome: Outcome | null;
}

export interface Hop {
  type: 'hop';
  to: Direction;
}

export type Action = Hop | { type: 'tick' };
