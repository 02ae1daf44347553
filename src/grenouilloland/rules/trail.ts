// A racer's actions travel and are stored as a letter each: N, E, S, W, or `t` for a tick.
import type { Direction } from '../../core/grid.js';
import type { Action } from './types.js';

export const TICK = 't';

export const makeTrail = (actions: Action[]): string =>
  actions.map((action) => (action.type === 'hop' ? action.to : TICK)).join('');

export const parseTrail = (trail: string): Action[] =>
  [...trail].map((to) => (to === TICK ? { type: 'tick' } : { type: 'hop', to: to as Direction }));
