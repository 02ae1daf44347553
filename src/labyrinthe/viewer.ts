// Whose secret cards the people in front of the screen may see.
import type { MatchOptions } from './rules/rulebook.js';

/** Whether several people share the screen, so that each must ask to see their own treasure. */
export const isPassedAround = ({ targets, seats }: MatchOptions): boolean =>
  targets === 'secret' && seats.filter((seat) => seat === 'human').length > 1;

/** The seat whose view is drawn, or `null` for an onlooker's. */
export function viewerOf(options: MatchOptions, turn: number, isRevealed: boolean): number | null {
  if (isPassedAround(options)) return isRevealed ? turn : null;
  const human = options.seats.indexOf('human');
  return human < 0 ? null : human;
}
