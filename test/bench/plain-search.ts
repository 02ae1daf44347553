// The yardstick for `solve`: a deepening search that knows only the public rules. Like `solve`,
// it skips rotations that change nothing, and stops at the first route.
import { apply, legalActions, type Action, type Game } from '../../src/labyrinthe/core.js';

function after(game: Game, action: Action): Game {
  const result = apply(game, action);
  if (!result.ok) throw new Error(result.error.message);
  return result.game;
}

const outcomes = (game: Game, type: Action['type']): Game[] =>
  legalActions(game)
    .filter((action) => action.type === type)
    .map((action) => after(game, action));

/** Every position that the rest of this turn can lead to. */
function* turnsFrom(game: Game): Generator<Game> {
  if (game.phase === 'move') return yield* outcomes(game, 'walk');
  let turned = game;
  do {
    for (const pushed of outcomes(turned, 'push')) yield* outcomes(pushed, 'walk');
    turned = after(turned, { type: 'rotate', by: 1 });
  } while (turned.spare.open !== game.spare.open);
}

/** The fewest turns to the next target of a lone player, or `null` if `most` are not enough. */
export function fewestTurns(start: Game, most: number): number | null {
  const { found } = start.players[0];
  function arrives(position: Game, turns: number): boolean {
    for (const game of turnsFrom(position)) {
      if (game.winner !== null || game.players[0].found.length > found.length) return true;
      if (turns > 1 && arrives(game, turns - 1)) return true;
    }
    return false;
  }
  for (let turns = 1; turns <= most; turns++) if (arrives(start, turns)) return turns;
  return null;
}
