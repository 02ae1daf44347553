import type { Assist } from '../core/assists.js';
import type { GameError } from '../core/result.js';

/** The events of a game element. All of them bubble and are composed. */
export interface GameEventMap<Options, ActionDetail, EndDetail> extends HTMLElementEventMap {
  'game-start': CustomEvent<{ options: Options }>;
  'game-action': CustomEvent<ActionDetail>;
  'game-end': CustomEvent<
    EndDetail & { status: 'won' | 'lost'; assisted: boolean; stars?: number; level?: number }
  >;
  'game-assist': CustomEvent<{ kind: Assist }>;
  'game-turn': CustomEvent<{ seat: number }>;
  'game-change': CustomEvent<null>;
  'game-quit': CustomEvent<null>;
  'game-error': CustomEvent<GameError>;
}

/** `addEventListener` or `removeEventListener`, typed for a map of events. */
export type Listen<Events> = (<Type extends keyof Events>(
  type: Type,
  listener: (event: Events[Type]) => void,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement['addEventListener'];
