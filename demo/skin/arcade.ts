// A second skin for both games, made only of their public variables: a pocket console by day, and
// an arcade cabinet by night.
import { FLOWER, FROG, PAWNS, TREASURES } from './sprites.js';
import { imageOf } from './pixels.js';

const numbered = (name: string, sprites: string[]): Record<string, string> =>
  Object.fromEntries(sprites.map((sprite, index) => [`${name}-${index}`, imageOf(sprite)]));

export const VARIABLES = {
  '--game-background': 'light-dark(#cfd8a9, #0b0618)',
  '--game-surface': 'light-dark(#e6ecc6, #1b1036)',
  '--game-text': 'light-dark(#1c2412, #f4f0ff)',
  '--game-muted': 'light-dark(#3f4c2a, #bfb2e8)',
  '--game-border': 'light-dark(#1c2412, #7a4dff)',
  '--game-accent': 'light-dark(#8c1650, #ff5fc8)',
  '--game-on-accent': 'light-dark(#ffffff, #14051f)',
  '--game-focus': 'light-dark(#1f2fb0, #4df3ff)',
  '--game-font': 'ui-monospace, Menlo, Consolas, monospace',
  '--game-radius': '0px',

  '--pond-water': 'light-dark(#4b6238, #1a0f4d)',
  '--pond-bank': 'light-dark(#1c2412, #c42a9c)',
  '--pond-frog-image': imageOf(FROG),
  '--pond-goal-image': imageOf(FLOWER),

  '--maze-wall': 'light-dark(#3f5430, #4423b8)',
  '--maze-fixed': 'light-dark(#2b3a20, #2c1480)',
  '--maze-floor': 'light-dark(#e6ecc6, #d5f6ff)',
  '--maze-frame': 'light-dark(#1c2412, #0b0618)',
  ...numbered('--maze-pawn-image', PAWNS),
  ...numbered('--maze-treasure-image', TREASURES),
};

/** The declarations, for the games or for any ancestor of theirs. */
export const ARCADE = Object.entries(VARIABLES)
  .map(([name, value]) => `${name}: ${value}`)
  .join('; ');
