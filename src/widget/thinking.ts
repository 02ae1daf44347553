// A strict content security policy forbids inline workers, so a search runs on the main thread, one
// short slice a task. Leaving the state that invoked it cancels it.
import { fromPromise, type PromiseActorLogic } from 'xstate';
import type { Thought } from '../core/thought.js';
import { timeOf } from '../core/time.js';

/** An actor that thinks about its input, and is done with the answer. */
export const fromThought = <Input, Answer>(
  think: (input: Input) => Thought<Answer>,
): PromiseActorLogic<Answer, Input> =>
  fromPromise(async ({ input, signal, self }) => {
    const thought = think(input);
    for (;;) {
      await new Promise<void>((resolve) => timeOf(self).setTimeout(resolve, 0));
      signal.throwIfAborted();
      const slice = thought.next();
      if (slice.done) return slice.value;
    }
  });
