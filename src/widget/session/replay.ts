// A replay is a cursor over a finished match. The statechart never hears of it, so it can neither
// end a game twice nor set a record.
import { actionAt, countActions, positionAt } from '../../core/match.js';
import type { GameTypes, Kit, MatchOf, PlayedOf } from '../kit.js';

export class Replay<T extends GameTypes> {
  /** How many actions have been shown. */
  count = 0;
  readonly total: number;
  game: T['game'];
  readonly #kit: Kit<T>;
  readonly #match: MatchOf<T>;
  /** Hears of every change, with the action if the cursor moved on by exactly one. */
  readonly #onChange: (played?: PlayedOf<T>) => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(kit: Kit<T>, match: MatchOf<T>, onChange: (played?: PlayedOf<T>) => void) {
    this.#kit = kit;
    this.#match = match;
    this.#onChange = onChange;
    this.total = countActions(match);
    this.game = positionAt(kit.rulebook, match, 0);
  }

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  /** Goes to a position and stays there. */
  seek(count: number): void {
    this.stop();
    this.#show(Math.max(0, Math.min(count, this.total)));
  }

  watch(): void {
    this.seek(this.count < this.total ? this.count : 0);
    this.#playOn();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#onChange();
  }

  #playOn(): void {
    if (this.count === this.total) return this.stop();
    const showNext = (): void => {
      this.#show(this.count + 1);
      this.#playOn();
    };
    this.#timer = setTimeout(showNext, this.#kit.replayDelay(actionAt(this.#match, this.count)));
  }

  #show(count: number): void {
    const before = this.game;
    const action = count === this.count + 1 && actionAt(this.#match, this.count);
    this.count = count;
    this.game = positionAt(this.#kit.rulebook, this.#match, count);
    this.#onChange(action ? { action, before, after: this.game } : undefined);
  }
}
