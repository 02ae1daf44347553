// Actions as links hold them. `+` and `-` turn the spare, `N1` pushes, `n` steps, `34` walks to row 3
// and column 4, `.` ends the turn, and `R2` is seat 2 resigning. A number is one digit of base 13,
// so `a` is 10.
import type { Shorthand } from '../../core/game-link.js';
import type { Action } from './types.js';

const BASE = 13;

function spell(action: Action): string {
  switch (action.type) {
    case 'rotate':
      return action.by > 0 ? '+' : '-';
    case 'push':
      return action.side + action.line.toString(BASE);
    case 'step':
      return action.to.toLowerCase();
    case 'walk':
      return action.to.map((place) => place.toString(BASE)).join('');
    case 'end':
      return '.';
    case 'resign':
      return `R${action.seat}`;
  }
}

function read(word: string): unknown {
  const [first, second] = [...word].map((digit) => parseInt(digit, BASE));
  if (word === '.') return { type: 'end' };
  if (word === '+' || word === '-') return { type: 'rotate', by: word === '+' ? 1 : -1 };
  if (word[0] === 'R') return { type: 'resign', seat: second };
  if (/^[nesw]$/.test(word)) return { type: 'step', to: word.toUpperCase() };
  if (/^[NESW]/.test(word)) return { type: 'push', side: word[0], line: second };
  return { type: 'walk', to: [first, second] };
}

export const shorthand: Shorthand<Action> = { word: /[NESWR\da-c][\da-c]|./gs, spell, read };
