// A strict content security policy forbids inline workers, so bots think on the main thread, one
// short slice a task. Leaving the state that invoked the thinker cancels it.
import { fromCallback, type EventObject } from 'xstate';
import { timeOf } from '../core/time.js';
import { think } from './bots/levels.js';
import type { Level } from './rules/rulebook.js';
import type { Game } from './rules/types.js';

/** Sends `decided`, with the rest of the bot's turn. */
export const thinker = fromCallback<EventObject, { game: Game; level: Level }>(
  ({ input: { game, level }, sendBack, self }) => {
    const time = timeOf(self);
    const thought = think(game, level);
    const thinkOn = (): void => {
      const slice = thought.next();
      if (slice.done) sendBack({ type: 'decided', actions: slice.value });
      else timer = time.setTimeout(thinkOn, 0);
    };
    let timer = time.setTimeout(thinkOn, 0);
    return () => time.clearTimeout(timer);
  },
);
