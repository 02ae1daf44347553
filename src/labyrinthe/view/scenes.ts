// Each thing is already drawn where it ends up, and is animated there from where it was.
import { cellAt, OFFSETS, sameSquare, type Square } from '../../core/grid.js';
import type { Played } from '../../core/match.js';
import { celebrate, type Motion } from '../../widget/screen/motion.js';
import { DEFEAT, VICTORY, type Cue } from '../../widget/screen/sound.js';
import { entryOf, exitOf, isOnLine } from '../rules/push.js';
import { pathBetween } from '../rules/reach.js';
import { SIZE, SQUARES } from '../rules/tiles.js';
import type { Action, Arrow, Game } from '../rules/types.js';
import { cellSelector } from './board.js';

const SLIDE = { duration: 380, easing: 'ease-in-out' };
const STEP_TIME = 110;
const LONGEST_WALK = 650;
/** The share of a square that a previewed line has still to go. The style sheet agrees. */
const PREVIEW_GAP = 0.14;

export const findOf = ({ before, after }: Played<Game, Action>): number | undefined =>
  after.players[before.turn].found[before.players[before.turn].found.length];

export function cueFor(played: Played<Game, Action>, isDefeat: boolean): Cue {
  if (played.after.phase === 'over') return isDefeat ? DEFEAT : VICTORY;
  if (findOf(played) !== undefined) return ['sine', 0.09, 7, 12, 19];
  if (played.action.type === 'push') return ['triangle', 0.08, -22, -19, -24];
  return played.action.type === 'rotate' ? ['triangle', 0.03, 5] : ['sine', 0.05, -5, -2];
}

const shift = (down: number, across: number): string =>
  `translate(${across * 100}%,${down * 100}%)`;

const pawnOf = (motion: Motion, seat: number): HTMLElement | null =>
  motion.find(`.pawn[data-seat="${seat}"]`);

/** The middle of an element by its layout, which no ancestor's transform affects. */
function middleOf(element: HTMLElement): [x: number, y: number] {
  let [x, y] = [element.offsetWidth / 2, element.offsetHeight / 2];
  for (let box: HTMLElement | null = element; box; box = box.offsetParent as HTMLElement | null) {
    x += box.offsetLeft;
    y += box.offsetTop;
  }
  return [x, y];
}

/** The transform that lays an element over a square, as wide as `share` of it. */
function laidOver(motion: Motion, selector: string, square: Square, share: number): string | null {
  const [element, cell] = [motion.find(selector), motion.find(cellSelector(square))];
  if (!element?.offsetWidth || !cell) return null;
  const [[fromX, fromY], [toX, toY]] = [middleOf(cell), middleOf(element)];
  const scale = (cell.offsetWidth * share) / element.offsetWidth;
  return `translate(${fromX - toX}px,${fromY - toY}px) scale(${scale})`;
}

function fly(motion: Motion, selector: string, start: string | null, delay = 0): void {
  const timing = { ...SLIDE, duration: 600, delay, fill: 'backwards' } as const;
  if (start) motion.find(selector)?.animate({ transform: [start, 'none'] }, timing);
}

/** Slides a line by `distance` squares into the place where `game` has it. */
export function slide(motion: Motion, game: Game, arrow: Arrow, distance: number): void {
  const [down, across] = OFFSETS[arrow.side];
  const along = (squares: number): string => shift(down * squares, across * squares);
  const keyframes = { transform: [along(distance), 'none'] };
  const timing = distance === 1 ? SLIDE : { duration: 160, easing: 'ease-out' };
  motion.find('.line')?.animate({ transform: [along(distance / SIZE), 'none'] }, timing);
  for (const square of SQUARES.filter((square) => isOnLine(arrow, square))) {
    const { treasure } = cellAt(game.board, square);
    if (treasure !== null) motion.find(`[data-treasure="${treasure}"]`)?.animate(keyframes, timing);
    // The frame around the target goes with it. The button stays, to catch a quick click.
    motion
      .find(`${cellSelector(square)}[data-wanted]`)
      ?.animate(keyframes, { ...timing, pseudoElement: '::after' });
  }
  game.players.forEach(({ at }, seat) => {
    if (!isOnLine(arrow, at)) return;
    const pawn = pawnOf(motion, seat);
    if (!sameSquare(at, entryOf(arrow)) || distance <= PREVIEW_GAP) {
      pawn?.animate(keyframes, timing);
      return;
    }
    // It rides off the far end, then comes in on the new tile.
    const transform = [along(-6), along(-6.6), along(0.6), 'none'];
    pawn?.animate({ transform, opacity: [1, 0, 0, 1], offset: [0, 0.5, 0.5, 1] }, 700);
  });
}

export const slideIntoPreview = (motion: Motion, game: Game, arrow: Arrow): void =>
  slide(motion, game, arrow, 1 - PREVIEW_GAP);

/** Returns how long the walk takes. */
function walk(motion: Motion, { before, after }: Played<Game, Action>): number {
  const [from, to] = [before, after].map(({ players }) => players[before.turn].at);
  const path = pathBetween(before.board, from, to) ?? [];
  const duration = Math.min((path.length - 1) * STEP_TIME, LONGEST_WALK);
  const transform = path.map(([row, column]) => shift(row - to[0], column - to[1]));
  if (duration > 0) pawnOf(motion, before.turn)?.animate({ transform }, duration);
  return duration;
}

function playMove(motion: Motion, played: Played<Game, Action>): void {
  const { before, after } = played;
  const arrival = walk(motion, played);
  if (findOf(played) !== undefined) {
    const loot = `.loot[data-seat="${before.turn}"] > :last-child`;
    fly(motion, loot, laidOver(motion, loot, after.players[before.turn].at, 0.8), arrival);
  }
  if (after.winner !== null) celebrate(motion.find('.effects'), 50, 50);
}

/** The effect of an action, to be run once it is drawn. */
export function sceneOf(
  motion: Motion,
  played: Played<Game, Action>,
  wasPreviewed: boolean,
): () => void {
  const { action, after } = played;
  if (action.type === 'rotate') {
    const transform = [`rotate(${action.by * -90}deg)`, 'none'];
    const timing = { duration: 160, easing: 'ease-out' };
    return () => motion.find('.spare .ground')?.animate({ transform }, timing);
  }
  if (action.type !== 'push') return () => playMove(motion, played);
  // Measured now, because after the drawing it would force a layout.
  const start = laidOver(motion, '.spare .tile', exitOf(action), 1);
  return () => {
    slide(motion, after, action, wasPreviewed ? PREVIEW_GAP : 1);
    fly(motion, '.spare .tile', start);
  };
}
