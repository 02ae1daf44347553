// Saves of unfinished games of about any length, and pairs of actions that can follow them for ever.
import { range } from '../../src/core/grid.js';
import { createDice, seedState } from '../../src/core/random.js';
import { orThrow } from '../../src/core/result.js';
import * as pond from '../../src/grenouilloland/core.js';
import * as maze from '../../src/labyrinthe/core.js';
import { isTarget } from '../../src/labyrinthe/rules/move.js';

/** Actions in about a minute of hopping, or 25 rounds of four players. */
export const USUAL = 300;

export const HOPS: pond.Action[] = [
  { type: 'hop', to: 'N' },
  { type: 'hop', to: 'S' },
];

export const ROTATIONS: maze.Action[] = [
  { type: 'rotate', by: 1 },
  { type: 'rotate', by: -1 },
];

/** Hops on and off the start, with 50 ticks spread evenly. Each landing renews the same safe pad. */
export function pondSave(length: number): string {
  const options = { size: 12, rules: 'easy' } as const;
  const second: pond.Action[] = [
    ...range(Math.floor((length / 50 - 1) / 2)).flatMap(() => HOPS),
    { type: 'tick' },
  ];
  return pond.makeRecord({ options, seed: 'bench', actions: range(50).flatMap(() => second) });
}

/** Random turns of a rotation, a push and a walk, which never end the game. */
export function mazeSave(length: number): string {
  const dice = createDice(seedState('bench'));
  let game = maze.newGame({ seed: 'bench' });
  const actions = range(length).map((index) => {
    const type = ['rotate', 'push', 'walk'][index % 3];
    const offered = maze.legalActions(game).filter((action) => action.type === type);
    const idle = offered.filter((action) => action.type !== 'walk' || !isTarget(game, action.to));
    const action = dice.pick(idle.length ? idle : offered);
    game = orThrow(maze.apply(game, action)).game;
    return action;
  });
  return maze.makeRecord({ seed: 'bench', actions });
}
