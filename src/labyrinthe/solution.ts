import { playOn, startMatch } from '../core/match.js';
import { orThrow } from '../core/result.js';
import { solve } from './bots/solve.js';
import { rulebook, type Match } from './rules/rulebook.js';

/** A puzzle as a perfect player would have played it. */
export function solutionOf({ options, seed }: Match): Match {
  const start = startMatch(rulebook, options, seed);
  // A save from elsewhere may claim a par that is too low, which ends the game before the route.
  return (solve(start.game) ?? [])
    .flat()
    .reduce(
      (played, action) =>
        played.game.phase === 'over' ? played : orThrow(playOn(rulebook, played, action)).match,
      start,
    );
}
