// What the shell holds, hears and says. It treats both games alike, so a match is opaque here.
import type { AnyStateMachine } from 'xstate';
import type { Status } from '../../core/chart.js';
import type { GameLinkKind } from '../../core/game-link.js';
import type { Link } from '../../core/link.js';
import type { CheckedLevel, Pack } from '../../core/pack.js';
import type { Attempt, GameError } from '../../core/result.js';
import type { GameTypes, MatchOf, PlayedOf } from '../definition.js';
import type { Levels, SharedSettings } from '../settings.js';
import type { GameEvent } from './follow-game.js';
import type { Progress } from './progress.js';

export type AnyMatch = MatchOf<GameTypes>;
export type Settings = SharedSettings & Record<string, unknown>;

/** What a game was dealt from. "Next puzzle" counts up the rounds of one seed. */
export interface Deal {
  seed: string;
  round: number;
}

/** A game, with what its save does not say. */
export interface KeptGame {
  match: AnyMatch;
  /** `null` for a game that came from elsewhere, through `load()` or `record`. */
  deal: Deal | null;
  isPaused: boolean;
}

/** A cursor over a match. The game's chart never hears of it. */
export interface Replay {
  match: AnyMatch;
  /** How many actions have been shown. */
  count: number;
  game: object;
}

/** A game that came by a link. */
export interface LinkedGame {
  kind: GameLinkKind;
  /** The game as its sender left it. */
  sent: AnyMatch;
  /** The settings that the link's options have displaced. */
  displaced: Partial<Settings>;
}

/** The levels that a value of `levels` stands for, once checked. */
export interface Course {
  source: Levels | null;
  levels: CheckedLevel[];
}

/** One day of one kind of daily. */
export interface Day {
  kind: string;
  date: string;
  /** A past day is played for its own sake, and leaves the record alone. */
  counts: boolean;
}

/** A step of a tutorial. */
export interface Lesson {
  deal(settings: Settings): AnyMatch;
  /** Otherwise a clock waits only for the first move. */
  stopsClock?: boolean;
}

/** A position's first moment, and the game in it that the player left. */
export interface Dealt {
  fresh: AnyMatch;
  left?: AnyMatch;
}

/** What the chart needs of the modes and a first game does not, so that it is fetched on demand. */
export interface ModeKit {
  campaign: Pack;
  lessons: Lesson[];
  /** Whether a lesson can no longer be done as it is meant to be. */
  isAstray(match: AnyMatch): boolean;
  dealDay(context: ShellContext): Dealt & { day: Day };
}

/** What a player passes on. */
export interface Message {
  text: string;
  /** A whole address, or what a link on `share-url` is to carry. Without `share-url` that is left out. */
  link?: string | Link;
}

/** The charts of online play, which are fetched on demand. */
export interface OnlineCharts {
  connection: AnyStateMachine;
  results: AnyStateMachine;
}

/** The commands that replace the game in hand. */
export type Discard = 'reset' | 'quit' | 'open' | 'start' | 'retry' | 'next';

export interface ShellContext {
  /** In force: the page's, under the player's choices and the options of a loaded game. */
  settings: Settings;
  pageSettings: Settings;
  /** The names of the settings that have changed, until they are acted on. */
  changed: string[];
  /** The game in hand and its status, as the game's chart last told them. */
  match: AnyMatch;
  status: Status;
  deal: Deal | null;
  /** The `record` setting, once read. */
  record: AnyMatch | null;
  /** The player's own game, while a record, a link or a mode takes its place. */
  setAside: KeptGame | null;
  /** The text of the last link found in the page's address. */
  address: string | null;
  linked: LinkedGame | null;
  /** A pack that came by a link, with the link's text. It stays on offer until the modes are left. */
  linkedPack: { text: string; pack: Pack } | null;
  kit: ModeKit | null;
  course: Course | null;
  /** The daily that the board is lent to. */
  day: Day | null;
  /** How the mode was asked for: for which past day, and whether to start without a click. */
  opening: { date: string | null; starts: boolean };
  progress: Progress;
  online: OnlineCharts | null;
  replay: Replay | null;
  /** The command that waits for the player's yes. */
  pending: Discard | null;
  /** The text that the player is to copy by hand. */
  text: string;
  notice: GameError | null;
  /** The action that the player is given a moment to take in. */
  interlude: PlayedOf<GameTypes> | null;
}

export type ShellEvent =
  | GameEvent
  // The page's settings, and the player's.
  | { type: 'configure'; settings: Partial<Settings>; notice?: GameError }
  | { type: 'choose'; settings: Partial<Settings> }
  | { type: 'applySettings'; stored?: KeptGame }
  // The page sends a command itself. A player asks for it, and may be asked back.
  | { type: Discard }
  | { type: 'ask'; command: Discard }
  | { type: 'confirm' }
  | { type: 'load'; match: AnyMatch }
  | { type: 'pause' }
  | { type: 'autostart' }
  | { type: 'goBack' }
  | { type: 'menu' | 'closeMenu' }
  | { type: 'about' | 'options' }
  | { type: 'showText'; text: string }
  | { type: 'shareOptions' }
  | { type: 'share'; message: Message }
  | { type: 'link.found'; text: string; link: Attempt<Link> }
  | { type: 'link.left' }
  | { type: 'link.game'; kind: GameLinkKind; sent: AnyMatch }
  // Without `levels` it opens a daily, by default today's.
  | {
      type: 'mode.open';
      levels?: Levels | null;
      level?: number | null;
      date?: string;
      starts?: boolean;
      stored?: KeptGame;
    }
  | ({ type: 'mode.deal' } & Dealt)
  | { type: 'mode.leave' | 'kit.load' | 'kit.loaded' | 'overview' }
  | { type: 'progress.add' | 'progress.import'; news: Partial<Progress> }
  | { type: 'progress.found'; progress: Progress }
  | { type: 'close' }
  | { type: 'fail'; error: GameError }
  | { type: 'dismiss' }
  | { type: 'replay.open'; match?: AnyMatch; at?: 'start' | 'end' }
  | { type: 'replay.seek'; count: number }
  | { type: 'replay.play' | 'replay.stop' | 'replay.step' | 'replay.close' }
  | { type: 'online.load' }
  /** `opening` is the request that asks the server for a room. */
  | { type: 'room.open'; opening: object }
  | { type: 'room.join' | 'room.opened'; room: string }
  | { type: 'save' }
  | { type: 'storage.open'; liveMatch: AnyMatch | null }
  | { type: 'storage.opened'; stored?: KeptGame; preferences: Partial<Settings> }
  | { type: 'storage.loaded'; stored: KeptGame }
  | { type: 'storage.saved' | 'storage.failed' | 'storage.conflict' | 'storage.changed' }
  | { type: 'keepMine' | 'takeTheirs' }
  | { type: 'attach' | 'detach' | 'seen' | 'unseen' };

export type ShellEmitted =
  /** For the page to hear as `game-error`. The player sees it as a notice. */
  | { type: 'error'; error: GameError }
  /** The page's own mistake, in the setting named if the message does not name it. */
  | { type: 'mistake'; error: GameError; setting?: string }
  | { type: 'quit' }
  | { type: 'chooseFile' }
  | { type: 'copied' }
  | { type: 'replayed'; played: PlayedOf<GameTypes> };
