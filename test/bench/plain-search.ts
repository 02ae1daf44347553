// The yardstick for `solve`: a deepening search that knows only the rules. Like `solve`,
// it skips rotations that change nothing, and stops at the first route.
import { apply, legalActions } from '../../src/labyrinthe/core.js';
import type { Action, Game, Square } from '../../src/labyrinthe/core.js';
import { isTarget } from '../../src/labyrinthe/rules/move.js';
import { carried } from '../../src/labyrinthe/rules/push.js';
import { reachable } from '../../src/labyrinthe/rules/reach.js';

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

/** Every way to push, each with all the squares that the pawn could then be on. */
function* pushesFrom(game: Game, squares: Square[]): Generator<[Game, Square[]]> {
  let turned = game;
  do {
    for (const action of legalActions(turned)) {
      if (action.type !== 'push') continue;
      const pushed = after(turned, action);
      const reached = new Map<string, Square>();
      for (const square of squares.map((from) => carried(action, from, game.board.length))) {
        if (reached.has(String(square))) continue;
        for (const to of reachable(pushed.board, square)) reached.set(String(to), to);
      }
      yield [{ ...pushed, phase: 'push' }, [...reached.values()]];
    }
    turned = after(turned, { type: 'rotate', by: 1 });
  } while (turned.spare.open !== game.spare.open);
}

/** The sequences of exactly so many pushes after which the target is in reach. It skips none. */
export function countSolutions(game: Game, pushes: number, squares = [game.players[0].at]): number {
  if (!pushes) return Number(squares.some((square) => isTarget(game, square)));
  let count = 0;
  for (const [next, reached] of pushesFrom(game, squares)) {
    count += countSolutions(next, pushes - 1, reached);
  }
  return count;
}

/** As `fewestTurns` before a push, but it follows all walks at once, so it can try large boards. */
export function fewestPushes(game: Game, most: number): number | null {
  for (let pushes = 1; pushes <= most; pushes++) if (countSolutions(game, pushes)) return pushes;
  return null;
}
