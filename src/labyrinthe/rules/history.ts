// Undo and redo move between the humans' decisions: a push, or a move however many steps it took.
// Whatever the bots did in between goes with the decision before it.
import { actionAt, countActions, playOn, positionAt, rewind } from '../../core/match.js';
import { orThrow } from '../../core/result.js';
import { isWalledIn } from './apply.js';
import { rulebook, type Match } from './rulebook.js';

/** Whether the action at `index` began a human's decision. */
function isDecision(match: Match, index: number): boolean {
  const pushes = actionAt(match, index).type === 'push';
  if (!pushes && (index === 0 || actionAt(match, index - 1).type !== 'push')) return false;
  const game = positionAt(rulebook, match, index);
  return match.options.seats[game.turn] === 'human' && !isWalledIn(game);
}

/** Whether any human has pushed yet. */
export function canUndo({ options, game }: Match): boolean {
  const firstHuman = options.seats.indexOf('human');
  const pushes = game.turnsPlayed + (game.phase === 'move' ? 1 : 0);
  return firstHuman >= 0 && pushes > firstHuman;
}

export const canRedo = (match: Match): boolean => match.undone.length > 0;

export function undo(match: Match): Match {
  for (let index = countActions(match) - 1; index >= 0; index--) {
    if (isDecision(match, index)) return rewind(rulebook, match, index);
  }
  return match;
}

export function redo(match: Match): Match {
  let current = match;
  for (const [index, action] of match.undone.entries()) {
    const next = orThrow(playOn(rulebook, current, action)).match;
    if (index > 0 && isDecision(next, countActions(current))) {
      return { ...current, undone: match.undone.slice(index) };
    }
    current = next;
  }
  return current;
}
