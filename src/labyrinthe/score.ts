import type { MazeView } from './rules/view.js';

export interface Score {
  /** The turns that the last player to act has taken. */
  turns: number;
  /** How many treasures each seat has found. */
  found: number[];
}

export const scoreOf = ({ turnsPlayed, players }: MazeView): Score => ({
  turns: Math.ceil(turnsPlayed / players.length),
  found: players.map(({ found }) => found.length),
});
