// A search is a generator that pauses after so many positions, never after so much time, so that
// it takes the same course on every device.

/** Work that pauses between slices, and ends with an answer. */
export type Thought<Answer> = Generator<void, Answer>;

/** Thinks to the end without pausing. */
export function finish<Answer>(thought: Thought<Answer>): Answer {
  for (;;) {
    const slice = thought.next();
    if (slice.done) return slice.value;
  }
}

/** Positions a slice. They start few, since an engine runs code slowly until it has seen it often. */
const FIRST_SLICE = 20;
const LONGEST_SLICE = 1000;

/** Counts the positions searched. */
export class Effort {
  #spent = 0;
  #pauseAt = FIRST_SLICE;

  /** Whether it is time to pause, after these many more positions. */
  spend(positions: number): boolean {
    this.#spent += positions;
    if (this.#spent < this.#pauseAt) return false;
    this.#pauseAt =
      this.#spent + Math.min(FIRST_SLICE + Math.floor(this.#spent / 4), LONGEST_SLICE);
    return true;
  }
}
