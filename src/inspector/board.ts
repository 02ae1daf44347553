// A past position is shown by the game's own replay, which holds time and leaves the game untouched.
import type { AnyActorRef, AnyMachineSnapshot } from 'xstate';
import { findNode } from './actors.js';
import type { Step } from './recorder.js';

/** Marks the inspector's own requests, which would otherwise fill the log that is being read. */
const FROM_INSPECTOR = { from: 'inspector' };

const shellOf = (game: AnyActorRef): AnyActorRef | undefined => game.system.get('shell');

const isReplaying = (snapshot: AnyMachineSnapshot): boolean => snapshot.matches({ replay: 'open' });

export function showOnBoard(game: AnyActorRef, { tree }: Step): void {
  const match: unknown = findNode(tree, game)?.snapshot?.context;
  if (match) shellOf(game)?.send({ type: 'replay.open', match, at: 'end', ...FROM_INSPECTOR });
}

export function restoreBoard(game: AnyActorRef): void {
  const shell = shellOf(game);
  if (shell && isReplaying(shell.getSnapshot())) {
    shell.send({ type: 'replay.close', ...FROM_INSPECTOR });
  }
}

export const isOwnRequest = ({ event }: Step): boolean => event?.from === FROM_INSPECTOR.from;

/** The player or the page has closed the replay. */
export const leavesReplay = (step: Step): boolean =>
  step.actor === shellOf(step.actor) &&
  !isOwnRequest(step) &&
  isReplaying(step.before) &&
  !isReplaying(step.after);
