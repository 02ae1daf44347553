// What a player may know of the pond. Everything drawn, said or handed out goes through here, so
// that in a timed game nothing can tell a doping pad from a deadly one.
import type { Grid } from '../../core/grid.js';
import { PADS } from './pads.js';
import type { Game, GameOptions, Pad, PadKind, RuleSet } from './types.js';

export type Look = PadKind | 'red';

export interface VisiblePad {
  kind: Look;
  age: Pad['age'];
}

/** A `Game` as the screen shows it. It has no seed, from which the reds could be worked out. */
export interface PondView extends Omit<Game, 'options' | 'pond' | 'seed' | 'random'> {
  options: Omit<GameOptions, 'setup'>;
  pond: Grid<VisiblePad | null>;
}

export const lookOf = ({ kind }: Pad, rules: RuleSet): Look =>
  rules === 'still' ? kind : (PADS[kind].disguise ?? kind);

/**
 * What anyone may see of a pond: no seed and no setup, and unless it is still, both red kinds as
 * `'red'`. The player and an onlooker see the same, so the viewer makes no difference.
 *
 * @example
 * const { pond, frog } = viewFor(game);
 */
export function viewFor(game: Game, _viewer?: number | null): PondView {
  const { frog, secondsLeft, ageing, outcome } = game;
  const { size, rules } = game.options;
  const pond = game.pond.map((pads) =>
    pads.map((pad) => pad && { kind: lookOf(pad, rules), age: pad.age }),
  );
  return { options: { size, rules }, pond, frog, secondsLeft, ...(ageing && { ageing }), outcome };
}
