// The pond in words, for screen readers and for sharing.
import {
  cellAt,
  DIRECTIONS,
  isInside,
  neighbour,
  sameSquare,
  type Square,
} from '../../core/grid.js';
import type { Played } from '../../core/match.js';
import { goalOf, isAboutToSink } from '../rules/pond.js';
import type { MatchOptions } from '../rules/rulebook.js';
import type { Action } from '../rules/types.js';
import type { PondView } from '../rules/view.js';
import type { T } from '../texts.js';
import { scoreOf } from '../score.js';

function contentOf(t: T, { pond }: PondView, square: Square): string {
  const pad = cellAt(pond, square);
  if (sameSquare(square, goalOf(pond.length))) return t('goal');
  return pad
    ? t('pad', { size: t(`age.${pad.age}`), colour: t(`colour.${pad.kind}`) })
    : t('water');
}

export function describeSquare(t: T, view: PondView, square: Square): string {
  const frog = sameSquare(square, view.frog.at) ? `${t('frog')}, ` : '';
  return t('cell', {
    square: t('square', { row: square[0] + 1, column: square[1] + 1 }),
    content: frog + contentOf(t, view, square),
  });
}

/** The pads around the frog, a sentence each. */
export const describeSurroundings = (t: T, view: PondView): string[] =>
  DIRECTIONS.flatMap((side) => {
    const square = neighbour(view.frog.at, side);
    if (!isInside(square, view.pond.length)) return [];
    return `${t('cell', { square: t(`side.${side}`), content: contentOf(t, view, square) })}.`;
  });

export const describePace = (t: T, pace: number): string =>
  pace > 1 ? t('pace.slower', { count: pace }) : t('pace.1');

/** A result to share. The seed is given when others could play the same one. */
export function describeResult(t: T, view: PondView, options: MatchOptions, seed: string): string {
  const { size, rules, pace } = options;
  const heading = [
    `${t('title')} ${size} × ${size}`,
    t(`rules.${rules}`),
    pace > 1 && describePace(t, pace),
    seed,
  ];
  const score = view.outcome === 'won' && t('score', { ...scoreOf(view) });
  const result = [view.outcome && t(`outcome.${view.outcome}`), score];
  return `${heading.filter(Boolean).join(' · ')}\n${result.filter(Boolean).join(' ')}`;
}

/** What a screen reader hears of an action. */
export function describeAction(
  t: T,
  { action, before, after }: Played<PondView, Action>,
  pace: number,
): string[] {
  const { frog, outcome, secondsLeft } = after;
  if (outcome === 'won') return [t('outcome.won'), t('score', { ...scoreOf(after) })];
  if (outcome) return [t(`outcome.${outcome}`)];
  const isTick = action.type === 'tick';
  // At a slow pace there is time to hear how the pads have aged.
  const tellsSurroundings = !isTick || pace > 1;
  return [
    isAboutToSink(cellAt(after.pond, frog.at)) ? t('sinking') : '',
    frog.life === before.frog.life ? '' : t('life.now', { life: frog.life }),
    frog.sick && !before.frog.sick ? t('status.sick') : '',
    isTick && secondsLeft % 20 === 10 ? t('seconds.left', { count: secondsLeft }) : '',
    ...(tellsSurroundings ? describeSurroundings(t, after) : []),
  ];
}
