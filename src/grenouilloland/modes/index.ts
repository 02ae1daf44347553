// What the pond brings to the tutorial, the campaign and the daily. It is fetched on demand.
import { neighbour } from '../../core/grid.js';
import { createModes } from '../../levels/modes.js';
import * as en from '../../locales/modes/en.js';
import * as fr from '../../locales/modes/fr.js';
import type { Modes } from '../../widget/mode-controller.js';
import { definition } from '../definition.js';
import { describeHop } from '../view/describe.js';
import { CAMPAIGN } from './campaign.js';
import { isAstray, LESSONS, nextHop } from './lessons.js';
import { setupOfDay } from './week.js';

export const createPondModes = (): Modes =>
  createModes({
    definition,
    texts: {
      en: { ...en.shared, ...en.grenouilloland },
      fr: { ...fr.shared, ...fr.grenouilloland },
    },
    campaign: CAMPAIGN,
    lessons: LESSONS,
    isAstray,
    cueOf(t, { game }) {
      const way = nextHop(game);
      if (!way) return null;
      const [row, column] = neighbour(game.frog.at, way);
      return {
        selector: `.row:nth-child(${row + 1} of .row) > :nth-child(${column + 1})`,
        words: describeHop(t, way),
        from: game.frog.at,
      };
    },
    settingsOfDay: (date, weekday) => ({ setup: setupOfDay(date, weekday) }),
    emblem: '🐸',
    emojiOfWin: ({ ageing, frog, secondsLeft }) =>
      ageing ? '' : `❤️${frog.life} ⏱️${secondsLeft}`,
  });
