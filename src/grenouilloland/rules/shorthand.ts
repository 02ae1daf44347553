import type { Shorthand } from '../../core/game-link.js';
import type { Action } from './types.js';

/** Actions as links hold them: a hop is its direction, and a tick is a full stop. */
export const shorthand: Shorthand<Action> = {
  word: /./gs,
  spell: (action) => (action.type === 'hop' ? action.to : '.'),
  read: (word) => (word === '.' ? { type: 'tick' } : { type: 'hop', to: word }),
};
