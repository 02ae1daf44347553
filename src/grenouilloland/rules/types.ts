import type { Direction, Grid, Square } from '../../core/grid.js';
import type { RandomState } from '../../core/random.js';

export type PadKind = 'plain' | 'immortal' | 'poison' | 'food' | 'doping' | 'deadly';

export interface Pad {
  kind: PadKind;
  /** Large, medium, small. A small pad sinks at the next tick. */
  age: 0 | 1 | 2;
}

/** `null` is water. */
export type Pond = Grid<Pad | null>;

export interface Frog {
  at: Square;
  life: number;
  sick: boolean;
}

export type Outcome =
  'won' | 'eaten' | 'sank' | 'exhausted' | 'superinfection' | 'deadly' | 'timeout';

export type RuleSet = 'classic' | 'fair' | 'easy';

export interface GameOptions {
  /** Squares along a side of the pond, 5 to 20. */
  size: number;
  rules: RuleSet;
}

/** A position: plain JSON, never mutated. */
export interface Game {
  options: GameOptions;
  seed: string;
  random: RandomState;
  pond: Pond;
  frog: Frog;
  secondsLeft: number;
  /** `null` while the game goes on. */
  outcome: Outcome | null;
}

export interface Hop {
  type: 'hop';
  to: Direction;
}

export type Action = Hop | { type: 'tick' };
