import type { Direction, Grid, Square } from '../../core/grid.js';

export interface Tile {
  /** The open sides in NESW order, such as `'NE'`. */
  open: string;
  /** 0 to 23. It stays on its tile once found. */
  treasure: number | null;
}

export type Board = Grid<Tile>;

export interface Player {
  at: Square;
  home: Square;
  /** The treasures still to find. The first is the current one. */
  cards: number[];
  found: number[];
}

/** Where the spare enters: `'N'`, 1 pushes column 1 down. */
export interface Arrow {
  side: Direction;
  line: number;
}

/** The par of a puzzle that comes from a seed. */
export type Par = 1 | 2 | 3;

export type Size = 5 | 7 | 9 | 11 | 13;

export interface GameOptions {
  players: 1 | 2 | 3 | 4;
  /** Cards a player; in a setup, those of the largest hand. */
  cards: number;
  rules: 'classic' | 'junior';
  targets: 'open' | 'secret';
  orientation: 'random' | 'fixed';
  layout: 'classic' | 'random' | 'fixed';
  treasures: 'off-start' | 'anywhere' | 'fixed';
  deal: 'random' | 'fixed';
  pushable: 'odd' | 'all';
  reverse: 'forbidden' | 'allowed';
  /** Makes it a puzzle: one player must reach this treasure within `par` turns, if it has one. */
  puzzle: { par: number | null; treasure: number } | null;
  /** Squares a side. */
  size: Size;
  /** A hand-made position to start from. It overrides every option but `targets`. */
  setup: string | null;
}

/** A position: plain JSON, never mutated. All chance is spent at set-up. */
export interface Game {
  options: GameOptions;
  seed: string;
  board: Board;
  spare: Tile;
  players: Player[];
  /** The index of the player to act. */
  turn: number;
  /** Turns completed, by all players together. */
  turnsPlayed: number;
  phase: 'push' | 'move' | 'over';
  /** The push that would reverse the last one, where the options forbid it. */
  forbidden: Arrow | null;
  lastPush: Arrow | null;
  /** `null` until the end, and after a puzzle whose par was missed. */
  winner: number | null;
  /** The seats that have been given up, in that order. Absent when there are none. */
  resigned?: number[];
}

export type Action =
  /** 1 is clockwise. */
  | { type: 'rotate'; by: 1 | -1 }
  | { type: 'push'; side: Direction; line: number }
  /** One square; the turn goes on, unless the step reaches a target. */
  | { type: 'step'; to: Direction }
  /** To any reachable square, one's own included; ends the turn. */
  | { type: 'walk'; to: Square }
  | { type: 'end' }
  /** Gives a seat up, at any moment. It stays in play, unless only one rival is left, who wins. */
  | { type: 'resign'; seat: number };
