// Ways to find a position of the maze, and to play a turn as a person would.
import { DIRECTIONS, directionTo } from '../../src/core/grid.js';
import { apply, chooseTurn, newGame } from '../../src/labyrinthe/core.js';
import { sameArrow } from '../../src/labyrinthe/rules/push.js';
import { pathBetween } from '../../src/labyrinthe/rules/reach.js';
import { arrowOf, arrowTowards } from '../../src/labyrinthe/view/arrows.js';
import { focused, gameOf, KEYS } from './access-support.js';
import { all, cell, click, mount, part, press, until } from './support.js';

export const N1 = { type: 'push', side: 'N', line: 1 } as const;

export const maze = (attributes = '') => mount(`<labyrinthe-game ${attributes}></labyrinthe-game>`);
export const arrow = (game, { side, line }) => part(game, `arrow-${side}${line}`);

/** The squares that a path of the drawing has something on. */
export function squaresIn(game, selector) {
  const moves = all(game, selector).flatMap(
    (path) => path.getAttribute('d').match(/M\d+ \d+/g) ?? [],
  );
  return [...new Set(moves)].map((move) =>
    move
      .slice(1)
      .split(' ')
      .reverse()
      .map((units) => units / 100),
  );
}

/** The squares of a line that is drawn short of its place. */
export const sliding = (game) =>
  all(game, '.line')[0].style.translate ? squaresIn(game, '.line .brick') : [];
export const litSquares = (game) => squaresIn(game, '.maze .lit');
export const after = (game, actions) => actions.reduce((now, one) => apply(now, one).game, game);
export const bestTurn = (game) => chooseTurn(gameOf(game), 'hard');

/** The first seed whose game passes a test. */
export function seedWhere(options, test) {
  for (let count = 0; count < 5000; count++) {
    if (test(newGame({ ...options, seed: `s${count}` }))) return `s${count}`;
  }
  throw new Error(`No seed passes ${test}`);
}

export const untilFirstSeat = (game) => until(() => game.status !== 'running' || !game.view.turn);

/** A player who is walled in has no move left to make. */
const mayMove = (game) => game.view.phase === 'move';

export async function turnByMouse(game, turn = bestTurn(game)) {
  for (const action of turn) {
    if (action.type === 'rotate') await click(part(game, action.by > 0 ? 'spare' : 'rotate-left'));
    else if (action.type === 'push') await click(arrow(game, action));
    else if (mayMove(game)) await click(cell(game, action.to));
  }
}

function keysBetween(options, from, to) {
  const routes = [{ at: from, keys: [] }];
  for (const { at, keys } of routes) {
    if (sameArrow(at, to)) return keys;
    for (const way of DIRECTIONS) {
      const next = arrowTowards(options, at, way);
      if (routes.some((route) => sameArrow(route.at, next))) continue;
      routes.push({ at: next, keys: [...keys, KEYS[way]] });
    }
  }
  throw new Error(`No keys lead to the arrow ${to.side}${to.line}`);
}

/** From the spare, with the arrow keys alone. */
export async function focusArrow(game, wanted) {
  if (!arrowOf(focused(game))) await press('ArrowUp');
  await press(...keysBetween(game.view.options, arrowOf(focused(game)), wanted));
}

export async function turnByKeys(game, turn = bestTurn(game)) {
  for (const action of turn) {
    if (action.type === 'rotate') await press(...(action.by > 0 ? 'r' : 'rrr'));
    else if (action.type === 'push') {
      await focusArrow(game, action);
      await press('Enter');
    } else if (mayMove(game)) {
      const { board, players, turn: seat } = game.view;
      const path = pathBetween(board, players[seat].at, action.to);
      await press(...path.slice(1).map((to, index) => KEYS[directionTo(path[index], to)]));
      if (mayMove(game) && game.view.turn === seat) await press('Enter');
    }
  }
}
