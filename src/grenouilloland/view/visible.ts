// What a player may know of the pond. Everything drawn, said or handed out goes through here, so
// that nothing can tell a doping pad from a deadly one.
import type { Grid } from '../../core/grid.js';
import { stillPond } from '../rules/pond.js';
import type { Game, Pad, PadKind } from '../rules/types.js';

export type Look = Exclude<PadKind, 'doping' | 'deadly'> | 'red';

/** A `Game` as the screen shows it. It has no seed, from which the reds could be worked out. */
export interface PondView extends Omit<Game, 'pond' | 'seed' | 'random'> {
  pond: Grid<{ kind: Look; age: Pad['age'] } | null>;
}

export const lookOf = ({ kind }: Pad): Look =>
  kind === 'doping' || kind === 'deadly' ? 'red' : kind;

/** The paths first open at launch. */
export const beforeLaunch = (game: Game): Game => ({ ...game, pond: stillPond(game.options.size) });

export const viewOf = ({ options, pond, frog, secondsLeft, outcome }: Game): PondView => ({
  ...structuredClone({ options, frog, secondsLeft, outcome }),
  pond: pond.map((pads) => pads.map((pad) => pad && { kind: lookOf(pad), age: pad.age })),
});
