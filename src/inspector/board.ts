// A past position is shown by the game's own replay, which holds time and leaves the game untouched.
import { fromCallback, type AnyActorRef, type AnyMachineSnapshot } from 'xstate';
import { findNode } from './actors.js';
import type { Step } from './recorder.js';

/** Marks the inspector's own requests, which would otherwise fill the log that is being read. */
const SIGNATURE = { from: 'inspector' };

const shellOf = ({ system }: AnyActorRef): AnyActorRef | undefined => system.get('shell');

const isReplaying = (shell: AnyMachineSnapshot): boolean => shell.matches({ replay: 'open' });

/** Shows its input's moment on the board, then each one that it is sent, until it is stopped. */
export const pastBoard = fromCallback<
  { type: 'lookBack'; moment: Step },
  { game: AnyActorRef; moment: Step }
>(({ input: { game, moment }, receive }) => {
  const shell = shellOf(game);
  if (!shell) return;
  const show = ({ tree }: Step): void => {
    const match: unknown = findNode(tree, game)?.snapshot?.context;
    shell.send({ type: 'replay.open', match, at: 'end', ...SIGNATURE });
  };
  show(moment);
  receive((event) => show(event.moment));
  return () => {
    if (isReplaying(shell.getSnapshot())) shell.send({ type: 'replay.close', ...SIGNATURE });
  };
});

export const isOwnRequest = ({ event }: Step): boolean => event?.from === SIGNATURE.from;

/** The player or the page has closed the replay. */
export const leavesReplay = (step: Step): boolean =>
  step.actor === shellOf(step.actor) &&
  !isOwnRequest(step) &&
  isReplaying(step.before) &&
  !isReplaying(step.after);
