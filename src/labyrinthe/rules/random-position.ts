import { positionOf, type FullPosition } from './position.js';
import { newGame, type Options } from './set-up.js';

/** Somewhere for an author to start: a dealt board, as a puzzle unless the options say otherwise. */
export const randomPosition = (options: Options): FullPosition =>
  positionOf(newGame({ players: 1, cards: 1, ...options }));
