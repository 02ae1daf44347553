// What a player may know of the pond. Everything drawn, said or handed out goes through here, so
// that nothing can tell a doping pad from a deadly one.
import type { Grid } from '../../core/grid.js';
import type { Game, Pad, PadKind } from './types.js';

export type Look = Exclude<PadKind, 'doping' | 'deadly'> | 'red';

export interface VisiblePad {
  kind: Look;
  age: Pad['age'];
}

/** A `Game` as the screen shows it. It has no seed, from which the reds could be worked out. */
export interface PondView extends Omit<Game, 'pond' | 'seed' | 'random'> {
  pond: Grid<VisiblePad | null>;
}

export const lookOf = ({ kind }: Pad): Look =>
  kind === 'doping' || kind === 'deadly' ? 'red' : kind;

/**
 * What anyone may see of a pond: both red kinds are `'red'`, and there is no seed. The player and
 * an onlooker see the same, so the viewer makes no difference.
 *
 * @example
 * const { pond, frog } = viewFor(game);
 */
export function viewFor(game: Game, _viewer?: number | null): PondView {
  const { options, frog, secondsLeft, outcome } = game;
  const pond = game.pond.map((pads) =>
    pads.map((pad) => pad && { kind: lookOf(pad), age: pad.age }),
  );
  return { options, pond, frog, secondsLeft, outcome };
}
