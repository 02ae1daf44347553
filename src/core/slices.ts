// A strict content security policy forbids inline workers, so searches run on the main thread.
import type { Thought } from './thought.js';
import { REAL_TIME, type Time } from './time.js';

/** Half a frame. Browsers space chained timers by 4 ms, so one slice a task would mostly wait. */
const TASK_MILLISECONDS = 8;

/** Thinks in short tasks, between which the page stays responsive. Returns the way to cancel. */
export function thinkInSlices<Answer>(
  thought: Thought<Answer>,
  onAnswer: (answer: Answer) => void,
  time: Time = REAL_TIME,
): () => void {
  function thinkOn(): void {
    const deadline = Date.now() + TASK_MILLISECONDS;
    do {
      const slice = thought.next();
      if (slice.done) return onAnswer(slice.value);
    } while (Date.now() < deadline);
    timer = time.setTimeout(thinkOn, 0);
  }
  let timer = time.setTimeout(thinkOn, 0);
  return () => time.clearTimeout(timer);
}
