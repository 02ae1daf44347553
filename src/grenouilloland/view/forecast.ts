// What each next hop would do, as far as the player may know.
import { cellAt, DIRECTIONS, neighbour, type Direction, type Square } from '../../core/grid.js';
import { apply } from '../rules/apply.js';
import type { Game, Outcome } from '../rules/types.js';
import { lookOf, type Look } from '../rules/view.js';

export interface Forecast {
  way: Direction;
  square: Square;
  /** `null` is water. */
  look: Look | null;
  verdict: 'safe' | 'gain' | 'loss' | 'gamble' | 'fatal';
  /** The life after it. A gamble keeps that to itself, and its outcome too. */
  life?: number;
  outcome?: Outcome | null;
}

function verdictOf(before: Game, { frog, outcome }: Game): Forecast['verdict'] {
  if (outcome && outcome !== 'won') return 'fatal';
  if (frog.life === before.frog.life) return 'safe';
  return frog.life > before.frog.life ? 'gain' : 'loss';
}

export const forecastsFor = (game: Game): Forecast[] =>
  DIRECTIONS.flatMap((way): Forecast[] => {
    const result = apply(game, { type: 'hop', to: way });
    if (!result.ok) return [];
    const square = neighbour(game.frog.at, way);
    const pad = cellAt(game.pond, square);
    const look = pad && lookOf(pad, game.options.rules);
    if (look === 'red') return [{ way, square, look, verdict: 'gamble' }];
    const { frog, outcome } = result.game;
    return [{ way, square, look, verdict: verdictOf(game, result.game), life: frog.life, outcome }];
  });
