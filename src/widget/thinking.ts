// A strict content security policy forbids inline workers, so a search runs on the main thread, one
// short slice a task. Leaving the state that invoked it cancels it.
import { fromPromise, type PromiseActorLogic } from 'xstate';
import type { Thought } from '../core/thought.js';

/** An actor that thinks about its input, and is done with the answer. */
export const fromThought = <Input, Answer>(
  think: (input: Input) => Thought<Answer>,
): PromiseActorLogic<Answer, Input> =>
  fromPromise(async ({ input, signal }) => {
    const thought = think(input);
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      const slice = thought.next();
      if (slice.done) return slice.value;
    }
  });
