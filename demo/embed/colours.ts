import type { GameName } from '../site.js';

/** The games' own colours, light then dark, which a swatch shows until it is changed. */
export const SWATCHES = {
  '--game-background': ['#fdf6e7', '#1f2a2e'],
  '--game-surface': ['#fffdf7', '#2b393e'],
  '--game-text': ['#3b2f23', '#f3ead8'],
  '--game-accent': ['#2f6f4f', '#8fd3a4'],
  '--pond-water': ['#63c3d2', '#1d6a7d'],
  '--pond-frog': ['#c3ea4f', '#c3ea4f'],
  '--maze-wall': ['#35456a', '#303e5e'],
  '--maze-floor': ['#f5f1e8', '#d7d6d2'],
};

export type Variable = keyof typeof SWATCHES;

export const variablesOf = (game: GameName): Variable[] =>
  (Object.keys(SWATCHES) as Variable[]).filter(
    (name) => !name.startsWith(game === 'frog' ? '--maze' : '--pond'),
  );

/** Relative luminance, as WCAG defines it. */
function luminance(colour: string): number {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one: string, other: string): number {
  const levels = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}

export const isReadable = (ink: string, paper: string): boolean => contrast(ink, paper) >= 4.5;

export const inkOn = (paper: string): string =>
  isReadable('#ffffff', paper) ? '#ffffff' : '#000000';
