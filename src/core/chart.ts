// What both games' statecharts hear and say. The widget relies on nothing else.
import { fromCallback, type AnyMachineSnapshot } from 'xstate';
import type { Assist } from './assists.js';
import type { Played } from './match.js';
import type { GameError } from './result.js';

export type Status = 'idle' | 'running' | 'paused' | 'won' | 'lost';

/** The tags of both charts' states. */
export type Tag = 'playing' | 'paused' | 'over';

export type Command<Match, Action> =
  | { type: 'start' }
  | { type: 'play'; action: Action }
  | { type: 'pause' }
  | { type: 'resume' }
  /** Puts a new game on the table, not yet started. */
  | { type: 'prepare'; match: Match }
  /** Takes up a game that was under way or finished. */
  | { type: 'load'; match: Match }
  /** Notes in the match that the player was helped. An `undo` notes itself. */
  | { type: 'assist'; kind: Assist }
  /** Holds the clock and the bots, without pausing, until `show`. */
  | { type: 'hide' }
  | { type: 'show' }
  | Mirror<Match>
  | { type: 'wakeUp' };

/** Shows a game that is played in a room, and passes on what has happened in it. */
export interface Mirror<Match> {
  type: 'mirror';
  match: Match;
  status: 'running' | 'watching' | 'won' | 'lost';
  notices: Notice<never, never>[];
}

/** What a chart tells without any detail. `rewound` follows an undo or a redo. */
export type News =
  | 'prepared'
  | 'loaded'
  | 'started'
  | 'paused'
  | 'resumed'
  | 'rewound'
  | 'configured'
  | 'timedOut'
  | 'ended';

export type Notice<Game, Action> =
  | { type: News }
  | ({ type: 'played' } & Played<Game, Action>)
  | { type: 'assisted'; kind: Assist }
  | { type: 'refused'; error: GameError }
  /** In a room, a legal action is only put forward. It comes back in a `mirror`. */
  | { type: 'proposed'; action: Action }
  /** The game has paused itself, because it cannot go on. */
  | { type: 'stalled'; error: GameError }
  /** The page's own bot has failed, and a built-in one plays in its place. */
  | { type: 'faulted'; error: GameError };

export function statusOf(snapshot: AnyMachineSnapshot): Status {
  if (snapshot.hasTag('playing')) return 'running';
  return snapshot.hasTag('paused') ? 'paused' : (snapshot.value as Status);
}

/**
 * Sends `wakeUp` when it starts. A chart restored from a persisted snapshot reruns neither its entry
 * actions nor its delays, but it does restart its actors, so this is its cue to set time going.
 */
export const wakeUp = fromCallback(({ sendBack }) => sendBack({ type: 'wakeUp' }));
