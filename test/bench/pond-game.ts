// Seats a simulated player at the real rules. The player gets a `Sight`, never the `Game`, so it
// can neither tell the two reds apart nor read the draws to come.
import { orThrow } from '../../src/core/result.js';
import {
  apply,
  type Action,
  type Direction,
  type Frog,
  type Game,
  type Pad,
  type RuleSet,
} from '../../src/grenouilloland/core.js';

export interface SeenPad {
  kind: Exclude<Pad['kind'], 'doping' | 'deadly'> | 'red';
  age: Pad['age'];
}

/** What the screen shows. */
export interface Sight {
  rules: RuleSet;
  pond: (SeenPad | null)[][];
  frog: Frog;
  secondsLeft: number;
}

/** Looks at the pond just after a tick, and gives the hops to make before the next: `hops` at most. */
export type Player = (sight: Sight, hops: number) => Direction[];

const seePad = (pad: Pad | null): SeenPad | null =>
  pad && { age: pad.age, kind: pad.kind === 'doping' || pad.kind === 'deadly' ? 'red' : pad.kind };

const see = ({ options, pond, frog, secondsLeft }: Game): Sight => ({
  rules: options.rules,
  pond: pond.map((row) => row.map(seePad)),
  frog,
  secondsLeft,
});

export function playGame(
  player: Player,
  start: Game,
  hopsASecond: number,
): { game: Game; actions: Action[] } {
  let game = start;
  const actions: Action[] = [];
  const play = (action: Action): void => {
    if (game.outcome) return;
    game = orThrow(apply(game, action)).game;
    actions.push(action);
  };
  while (!game.outcome) {
    for (const to of player(see(game), hopsASecond).slice(0, hopsASecond))
      play({ type: 'hop', to });
    play({ type: 'tick' });
  }
  return { game, actions };
}
