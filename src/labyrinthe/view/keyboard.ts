import { isInside, neighbour, type Direction } from '../../core/grid.js';
import { squareOf } from '../../widget/screen/cells.js';
import { ARROW_KEYS } from '../../widget/screen/keys.js';
import { SIZE } from '../rules/tiles.js';
import { arrowOf, arrowSelector, arrowTowards } from './arrows.js';
import { cellSelector } from './board.js';
import type { MazeScreen } from './screen.js';

/** Moves the focus from square to square, beginning at the pawn, and leaves the game alone. */
function explore({ game, focus }: MazeScreen, target: Element, way: Direction): void {
  const from = squareOf(target) ?? game.players[game.turn].at;
  const next = neighbour(from, way);
  focus.moveTo(cellSelector(isInside(next, SIZE) ? next : from));
}

function onArrowKey(
  screen: MazeScreen,
  event: KeyboardEvent,
  target: Element,
  way: Direction,
): boolean {
  const { game, focus, mayPush, mayMove } = screen;
  const arrow = arrowOf(target);
  if (!target.closest('.maze') && (screen.replay || screen.session.status !== 'running'))
    return false;

  if (event.shiftKey) explore(screen, target, way);
  else if (mayMove) {
    focus.moveTo('.maze');
    screen.play({ type: 'step', to: way });
  } else if (arrow) focus.moveTo(arrowSelector(arrowTowards(game.options, arrow, way)));
  else if (mayPush) focus.moveTo('.arrow[tabindex="0"]');
  else explore(screen, target, way);
  return true;
}

/** Tells whether the game used the key. */
export function onKey(screen: MazeScreen, event: KeyboardEvent): boolean {
  const { key } = event;
  // A quick key can come before the focus has followed the last action.
  const target = screen.focus.catchUp() ?? (event.target as Element);
  const way = ARROW_KEYS[key];
  if (way) return onArrowKey(screen, event, target, way);
  if (key === 'Escape') return screen.drag.cancel() || screen.guide.dismiss();
  if (key.toLowerCase() === 'r' && screen.mayPush) {
    screen.play({ type: 'rotate', by: event.shiftKey ? -1 : 1 });
    return true;
  }
  if ((key === 'Enter' || key === ' ') && target.matches('.maze')) {
    if (screen.mayMove) screen.play({ type: 'end' });
    return screen.session.status === 'running';
  }
  return false;
}
