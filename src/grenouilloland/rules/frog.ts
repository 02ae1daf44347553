import type { Square } from '../../core/grid.js';

export interface Frog {
  at: Square;
  life: number;
  sick: boolean;
}

export type Outcome =
  'won' | 'eaten' | 'sank' | 'exhausted' | 'superinfection' | 'deadly' | 'timeout';
