import {
  cellAt,
  DIRECTIONS,
  isDirection,
  isInside,
  neighbour,
  replaced,
  sameSquare,
  type Direction,
} from '../../core/grid.js';
import { REASONS as SHARED_REASONS } from '../../core/reasons.js';
import { refuser, type Result } from '../../core/result.js';
import { PAD_EFFECTS } from './effects.js';
import { openPaths } from './paths.js';
import { afterLanding, agePond, goalOf } from './pond.js';
import type { Action, Game } from './types.js';

export const REASONS = {
  ...SHARED_REASONS,
  'off-pond': 'The frog cannot leave the pond.',
  'clock-only': 'Ticks come from the clock.',
};

export const refuse = refuser(REASONS);

/** A clean copy of a well-formed action, else `null`. */
export function readAction(given: unknown): Action | null {
  try {
    const { type, to } = given as Record<string, unknown>;
    if (type === 'tick') return { type };
    return type === 'hop' && isDirection(to) ? { type, to } : null;
  } catch {
    return null;
  }
}

const canHop = ({ frog, pond }: Game, to: Direction): boolean =>
  isInside(neighbour(frog.at, to), pond.length);

function hop(game: Game, to: Direction): Game {
  const at = neighbour(game.frog.at, to);
  const pad = cellAt(game.pond, at);
  if (!pad) return { ...game, frog: { ...game.frog, at }, outcome: 'eaten' };

  const { frog, death } = PAD_EFFECTS[pad.kind]({ ...game.frog, at });
  const [row, column] = at;
  const pads = replaced(game.pond[row], column, afterLanding(pad, game.options.rules));
  const outcome = death ?? (sameSquare(at, goalOf(game.pond.length)) ? 'won' : null);
  return { ...game, pond: replaced(game.pond, row, pads), frog, outcome };
}

function tick(game: Game): Game {
  const secondsLeft = game.secondsLeft - 1;
  if (secondsLeft === 0) return { ...game, secondsLeft, outcome: 'timeout' };
  const aged = { ...game, secondsLeft, pond: agePond(game.pond) };
  return cellAt(aged.pond, aged.frog.at) ? openPaths(aged) : { ...aged, outcome: 'sank' };
}

/**
 * The position after one action, or the reason why it is refused. Never mutates, never throws.
 *
 * @example
 * const result = apply(game, { type: 'hop', to: 'N' });
 * if (result.ok) console.log(result.game.frog.life);
 */
export function apply(game: Game, given: Action): Result<Game> {
  const action = readAction(given);
  if (!action) return refuse('bad-action');
  if (game.outcome) return refuse('game-over');
  if (action.type === 'tick') return { ok: true, game: tick(game) };
  return canHop(game, action.to) ? { ok: true, game: hop(game, action.to) } : refuse('off-pond');
}

/** Every action that `apply` accepts, fatal hops and the tick included. */
export function legalActions(game: Game): Action[] {
  if (game.outcome) return [];
  const hops = DIRECTIONS.filter((to) => canHop(game, to));
  return [...hops.map((to): Action => ({ type: 'hop', to })), { type: 'tick' }];
}
