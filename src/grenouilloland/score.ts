import type { Game } from './rules/types.js';

/** Life counts first, then the seconds left. */
export interface Score {
  life: number;
  secondsLeft: number;
}

export const scoreOf = ({ frog, secondsLeft }: Pick<Game, 'frog' | 'secondsLeft'>): Score => ({
  life: frog.life,
  secondsLeft,
});

export const beats = (a: Score, b: Score): boolean =>
  a.life === b.life ? a.secondsLeft > b.secondsLeft : a.life > b.life;
