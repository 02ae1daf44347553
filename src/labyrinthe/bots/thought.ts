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
const FIRST_SLICE = 100;
const LONGEST_SLICE = 3000;
const GROWTH = 1 / 4;

/** Counts positions, and says when to pause. */
export class Effort {
  positions = 0;
  pauseAt = FIRST_SLICE;

  needsPause(): boolean {
    if (this.positions < this.pauseAt) return false;
    this.pauseAt = this.positions + Math.min(FIRST_SLICE + this.positions * GROWTH, LONGEST_SLICE);
    return true;
  }
}
