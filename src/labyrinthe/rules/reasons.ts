import { REASONS as SHARED_REASONS } from '../../core/reasons.js';
import { refuser } from '../../core/result.js';

export const REASONS = {
  ...SHARED_REASONS,
  'push-first': 'The spare tile must be pushed in first.',
  'already-pushed': 'The spare tile has already been pushed in.',
  'fixed-line': 'That line does not slide.',
  'reverse-push': 'A push may not reverse the last one.',
  'no-passage': 'No passage leads there.',
  'bot-turn': "It is a bot's turn.",
  'nothing-to-undo': 'There is nothing to undo.',
  'nothing-to-redo': 'There is nothing to redo.',
  'name-too-long': 'A name may not exceed {limit} characters.',
};

export const refuse = refuser(REASONS);
