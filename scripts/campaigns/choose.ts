// Each level has a band of difficulty, just under the band of the level before. Positions are drawn
// until one lies in the band and needs its chapter's idea.
import { createDice, seedState, type Dice } from '../../src/core/random.js';

export interface Chapter {
  /** The side of each of its boards, in order. */
  sizes: number[];
  /** The share of lines that succeed falls from the first of these to the second. */
  shares: [easiest: number, hardest: number];
  /** A random position that can be won and may suit the chapter, if this draw gives one. */
  draw(dice: Dice, size: number): string | null;
  /** The share of all lines of play that reach par. */
  shareOf(setup: string): number;
  /** Whether par is out of reach without the chapter's idea. */
  needsIdea(setup: string): boolean;
}

export interface Level {
  setup: string;
  share: number;
}

/** After so many draws, a band gains another step on each side, as far as the last level allows. */
const PATIENCE = 1500;

function chooseLevel(chapter: Chapter, index: number, dice: Dice, ceiling: number): Level {
  const { sizes, shares } = chapter;
  const step = (shares[1] / shares[0]) ** (1 / sizes.length);
  for (let draws = 0; ; draws++) {
    const slack = Math.floor(draws / PATIENCE);
    const most = Math.min(ceiling, shares[0] * step ** (index - slack));
    const least = shares[0] * step ** (index + 1 + slack);
    const setup = chapter.draw(dice, sizes[index]);
    if (!setup || !chapter.needsIdea(setup)) continue;
    const share = chapter.shareOf(setup);
    if (share >= least && share <= most) return { setup, share };
  }
}

export function chooseLevels(game: string, chapters: Chapter[]): Level[] {
  const levels: Level[] = [];
  for (const chapter of chapters) {
    for (const index of chapter.sizes.keys()) {
      const number = levels.length + 1;
      const dice = createDice(seedState(`${game} ${number}`));
      const level = chooseLevel(chapter, index, dice, levels.at(-1)?.share ?? 1);
      levels.push(level);
      console.log(game, number, level.share.toPrecision(2), level.setup);
    }
  }
  return levels;
}
