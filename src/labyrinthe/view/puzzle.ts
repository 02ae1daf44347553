import { playOn, startMatch } from '../../core/match.js';
import { orThrow } from '../../core/result.js';
import type { Command } from '../../widget/screen/controls.js';
import { solve } from '../bots/solve.js';
import { rulebook, type Match } from '../rules/rulebook.js';
import type { MazeScreen } from './screen.js';

const restarted = ({ options, seed }: Match): Match => startMatch(rulebook, options, seed);

/** The puzzle as a perfect player would have played it. */
function solved(match: Match): Match {
  const start = restarted(match);
  // A save from elsewhere may claim a par that is too low, which ends the game before the route.
  return (solve(start.game) ?? [])
    .flat()
    .reduce(
      (played, action) =>
        played.game.phase === 'over' ? played : orThrow(playOn(rulebook, played, action)).match,
      start,
    );
}

export function puzzleCommands(screen: MazeScreen): Record<'retry' | 'solution' | 'next', Command> {
  const { t, session } = screen;
  const command = (name: 'retry' | 'solution' | 'next', run: () => void): Command => ({
    name,
    label: t(`puzzle.${name}`),
    run,
  });
  return {
    retry: command('retry', () => {
      session.request({ type: 'prepare', match: restarted(session.match) });
      session.request({ type: 'start' });
    }),
    solution: command('solution', () => {
      screen.openReplay(solved(session.match));
      screen.replay?.watch();
    }),
    next: command('next', () => {
      session.prepare(++screen.puzzlesPassed);
      session.request({ type: 'start' });
    }),
  };
}
