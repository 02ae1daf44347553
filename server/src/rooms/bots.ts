// Bots think in slices, between which the process serves every other room.
import { setImmediate } from 'node:timers/promises';
import { finish } from '../../../src/core/thought.js';
import { think } from '../../../src/labyrinthe/bots/levels.js';
import type { Level } from '../../../src/labyrinthe/rules/rulebook.js';
import type { Action, Game } from '../../../src/labyrinthe/rules/types.js';

/** A bot thinks out its whole turn, but is seen to push first and to move afterwards. */
const firstHalf = ({ phase }: Game, turn: Action[]): Action[] =>
  phase === 'push' ? turn.slice(0, -1) : turn;

/** A bot's push or move, and the milliseconds it took. Past its budget, an easy bot answers. */
export async function decide(
  game: Game,
  level: Level,
  budget: number,
): Promise<{ actions: Action[]; spent: number }> {
  const thought = think(game, level);
  let spent = 0;
  while (spent < budget) {
    const began = performance.now();
    const slice = thought.next();
    spent += performance.now() - began;
    if (slice.done) return { actions: firstHalf(game, slice.value), spent };
    await setImmediate();
  }
  return { actions: firstHalf(game, finish(think(game, 'easy'))), spent };
}
