// What the maze brings to the tutorial, the campaign and the daily. It is fetched on demand.
import type { Cue } from '../../levels/game-modes.js';
import { createModes } from '../../levels/modes.js';
import * as en from '../../locales/modes/en.js';
import * as fr from '../../locales/modes/fr.js';
import type { Modes } from '../../widget/mode-controller.js';
import { directionTo } from '../../core/grid.js';
import { definition } from '../definition.js';
import { sizeOf } from '../rules/board.js';
import { pathBetween } from '../rules/reach.js';
import type { Match } from '../rules/rulebook.js';
import { scoreOf } from '../score.js';
import type { T } from '../texts.js';
import { describePush } from '../view/describe.js';
import { arrowSelector, cellSelector } from '../view/places.js';
import { CAMPAIGN } from './campaign.js';
import { isAstray, LESSONS, nextAction } from './lessons.js';

/** The start screen's daily, from Monday on. */
const WEEK = [
  { puzzle: 1, size: 5 },
  { puzzle: 1, size: 7 },
  { puzzle: 2, size: 5 },
  { puzzle: 2, size: 7 },
  { puzzle: 2, size: 9 },
  { puzzle: 3, size: 7 },
  { puzzle: 3, size: 9 },
] as const;

function cueOf(t: T, { game }: Match, lesson: number): Cue | null {
  const action = nextAction(game);
  const from = game.players[0].at;
  if (action?.type === 'rotate') return { selector: '.spare', words: t('rotate.1'), from };
  if (action?.type === 'push') {
    const words = describePush(t, 'arrow', action);
    return { selector: arrowSelector(action), words, from };
  }
  if (action?.type !== 'walk') return null;
  // A finger goes straight to the square, and a keyboard a step at a time.
  const next = pathBetween(game.board, from, action.to)?.[1];
  const way = next && directionTo(from, next);
  const words = t(way ? `step.${way}` : 'stay');
  const cue = { selector: cellSelector(action.to, sizeOf(game)), words, from };
  // The first lesson's own sentence is about the walk.
  return lesson > 1 ? { ...cue, sentence: 'lesson.walk' } : cue;
}

export const createMazeModes = (): Modes =>
  createModes({
    definition,
    texts: {
      en: { ...en.shared, ...en.labyrinthe },
      fr: { ...fr.shared, ...fr.labyrinthe },
    },
    campaign: CAMPAIGN,
    lessons: LESSONS,
    isAstray,
    cueOf,
    settingsOfDay: (_, weekday) => WEEK[weekday],
    emblem: '🧭',
    emojiOfWin: (game) => `👣${scoreOf(game).turns}`,
  });
