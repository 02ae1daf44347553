// Undo and redo go one hop at a time, and only in a still pond: a race cannot be taken back.
import { countActions, playOn, rewind } from '../../core/match.js';
import { orThrow } from '../../core/result.js';
import { rulebook, type Match } from './rulebook.js';
import { isStill } from './still.js';

export const canUndo = (match: Match): boolean => isStill(match) && countActions(match) > 0;
export const canRedo = (match: Match): boolean => isStill(match) && match.undone.length > 0;

export const undo = (match: Match): Match => rewind(rulebook, match, countActions(match) - 1);

export function redo(match: Match): Match {
  const [next, ...undone] = match.undone;
  return { ...orThrow(playOn(rulebook, match, next)).match, undone };
}
