// Each stored thing has a row of numbered slots, and lives in the first that is empty or readable.
// What cannot be read, perhaps because a later release wrote it, is thus never written over.
import type { Attempt, GameError } from '../../core/result.js';
import { refuse } from '../reasons.js';

export interface Slot<Content> {
  key: string;
  /** `null` in an empty slot. */
  text: string | null;
  content?: Content;
  /** Why the slot before this one was passed over. */
  skipped?: GameError;
}

/** One game's corner of `localStorage`. It reports its first failure, and never throws. */
export class Store {
  readonly #game: string;
  readonly #onFailure: (error: GameError) => void;
  #hasFailed = false;

  constructor(game: string, onFailure: (error: GameError) => void) {
    this.#game = game;
    this.#onFailure = onFailure;
  }

  find<Content>(
    thing: string,
    persistKey: string,
    parse: (text: string) => Attempt<Content>,
  ): Slot<Content> {
    let skipped: GameError | undefined;
    for (let slot = 0; ; slot++) {
      const key = `pond-and-maze/${this.#game}/${thing}/${slot}/${persistKey}`;
      const text = this.read(key);
      if (text === null) return { key, text, skipped };
      const content = parse(text);
      if (content.ok) return { key, text, content, skipped };
      skipped = content.error;
    }
  }

  read(key: string): string | null {
    // A page's stand-in for storage may answer `undefined`, and `find` would then never end.
    return this.#attempt(() => localStorage.getItem(key) ?? null);
  }

  /** Writes a text, or removes it. Tells whether that worked. */
  write(key: string, text: string | null): boolean {
    const change = (): void =>
      text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text);
    return this.#attempt(change) !== null;
  }

  #attempt<Value>(access: () => Value): Value | null {
    try {
      return access();
    } catch {
      const isFirst = !this.#hasFailed;
      this.#hasFailed = true;
      if (isFirst) this.#onFailure(refuse('storage-failed').error);
      return null;
    }
  }
}
