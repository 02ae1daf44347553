// What both statecharts hear and say. The shared half of the elements relies on nothing else.
import type { Played } from './match.js';
import { refuse } from './reasons.js';
import type { GameError } from './result.js';

export type Status = 'idle' | 'running' | 'paused' | 'won' | 'lost';

export type Command<Match, Action> =
  | { type: 'start' }
  | { type: 'play'; action: Action }
  | { type: 'pause' }
  | { type: 'resume' }
  /** Puts a new game on the table, not yet started. */
  | { type: 'prepare'; match: Match }
  /** Takes up a game that was under way or finished. */
  | { type: 'load'; match: Match };

export type Notice<Game, Action> =
  ({ type: 'played' } & Played<Game, Action>) | { type: 'refused'; error: GameError };

/** The notice for an action that comes at the wrong time. */
export const refusedBecause = (code: 'not-started' | 'paused' | 'game-over') =>
  ({ type: 'refused', error: refuse(code).error }) as const;
