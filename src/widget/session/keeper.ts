// Before each write, the stored text is compared with the one last seen here. That catches another
// tab's progress with no listener, even if this tab was frozen while it happened.
import type { Attempt } from '../../core/result.js';
import type { Slot, Store } from './storage.js';

/** Keeps the game in progress under a `persist` key. */
export class Keeper<Content> {
  /** The slot as it was last read or written here. */
  slot: Slot<Content>;
  /** Whether another tab has stored a game since. Nothing is written until `catchUp`. */
  isStale = false;
  readonly #store: Store;
  readonly #find: () => Slot<Content>;

  constructor(store: Store, persistKey: string, parse: (text: string) => Attempt<Content>) {
    this.#store = store;
    this.#find = () => store.find('game', persistKey, parse);
    this.slot = this.#find();
  }

  /** Stores a save, or with `null` forgets the stored one. */
  keep(text: string | null): void {
    if (this.isStale || text === this.slot.text) return;
    if (this.#store.read(this.slot.key) !== this.slot.text) {
      const current = this.#find();
      if (current.content && current.text !== text) {
        this.isStale = text !== null;
        return;
      }
      this.slot = current;
    }
    const { key } = this.slot;
    if (this.#store.write(key, text)) this.slot = { key, text };
  }

  /** Takes note of what is stored now, and returns it. */
  catchUp(): Content | undefined {
    this.isStale = false;
    this.slot = this.#find();
    return this.slot.content;
  }
}
