// The pond in words, for screen readers and for sharing.
import {
  cellAt,
  DIRECTIONS,
  isInside,
  neighbour,
  sameSquare,
  type Square,
} from '../../core/grid.js';
import { goalOf } from '../rules/pond.js';
import type { MatchOptions } from '../rules/rulebook.js';
import type { Game } from '../rules/types.js';
import type { T } from '../texts.js';
import { scoreOf } from './score.js';
import { lookOf } from './visible.js';

function contentOf(t: T, { pond }: Game, square: Square): string {
  const pad = cellAt(pond, square);
  if (sameSquare(square, goalOf(pond.length))) return t('goal');
  return pad
    ? t('pad', { size: t(`age.${pad.age}`), colour: t(`colour.${lookOf(pad)}`) })
    : t('water');
}

export function describeSquare(t: T, game: Game, square: Square): string {
  const frog = sameSquare(square, game.frog.at) ? `${t('frog')}, ` : '';
  return t('cell', {
    square: t('square', { row: square[0] + 1, column: square[1] + 1 }),
    content: frog + contentOf(t, game, square),
  });
}

/** The pads around the frog, a sentence each. */
export const describeSurroundings = (t: T, game: Game): string[] =>
  DIRECTIONS.flatMap((side) => {
    const square = neighbour(game.frog.at, side);
    if (!isInside(square, game.pond.length)) return [];
    return `${t('cell', { square: t(`side.${side}`), content: contentOf(t, game, square) })}.`;
  });

export const describePace = (t: T, pace: number): string =>
  pace > 1 ? t('pace.slower', { count: pace }) : t('pace.1');

/** A result to share. The seed is given when others could play the same one. */
export function describeResult(t: T, game: Game, options: MatchOptions, seed: string): string {
  const { size, rules, pace } = options;
  const heading = [
    `${t('title')} ${size} × ${size}`,
    t(`rules.${rules}`),
    pace > 1 && describePace(t, pace),
    seed,
  ];
  const score = game.outcome === 'won' && t('score', { ...scoreOf(game) });
  const result = [game.outcome && t(`outcome.${game.outcome}`), score];
  return `${heading.filter(Boolean).join(' · ')}\n${result.filter(Boolean).join(' ')}`;
}
