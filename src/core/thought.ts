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

const POSITIONS_PER_SLICE = 1000;

/** Counts the positions searched since the last pause. */
export class Effort {
  #spent = 0;

  /** Whether it is time to pause, after these many more positions. */
  spend(positions: number): boolean {
    this.#spent += positions;
    if (this.#spent < POSITIONS_PER_SLICE) return false;
    this.#spent = 0;
    return true;
  }
}
