// The part of the modes that is fetched on demand, put together for one element.
import type { CommandSources } from '../widget/commands.js';
import type { GameTypes } from '../widget/definition.js';
import { NO_PARTS, type ModeParts, type Modes, type Narration } from '../widget/mode-controller.js';
import { dayInHand } from '../widget/shell/daily.js';
import { dailyOverview, dailyParts } from './daily-screens.js';
import { dealDay } from './days.js';
import type { GameModes, ModeSources } from './game-modes.js';
import { levelOverview, levelParts, narrateLevel } from './level-screens.js';
import { cueInHand, narrateLesson, tutorialParts } from './tutorial-screens.js';
import { pointAt, revealCurrent } from './view/pointer.js';
import { styles } from './view/styles.js';

const isIn = ({ shell }: CommandSources, mode: 'tutorial' | 'levels'): boolean =>
  shell.matches({ source: { mode } });

function partsOf(sources: ModeSources): ModeParts {
  if (isIn(sources, 'tutorial')) return tutorialParts(sources);
  if (isIn(sources, 'levels')) return levelParts(sources);
  const day = dayInHand(sources.modes.definition, sources.shell.context);
  return day ? dailyParts(sources, day) : NO_PARTS;
}

function narrationOf(sources: ModeSources): Narration {
  if (isIn(sources, 'tutorial')) return narrateLesson(sources);
  return isIn(sources, 'levels') ? { lead: narrateLevel(sources) } : {};
}

export function createModes<T extends GameTypes>(given: GameModes<T>): Modes {
  const modes = given as unknown as GameModes;

  const complete = (sources: CommandSources): ModeSources => ({
    ...sources,
    modes,
    text: sources.t.with(modes.texts),
  });

  return {
    kit: {
      campaign: { levels: modes.campaign.map((setup) => ({ setup })) },
      lessons: modes.lessons,
      isAstray: modes.isAstray,
      dealDay: (context) => dealDay(modes, context),
    },
    screens: {
      styles,
      parts: (sources) => partsOf(complete(sources)),
      overview: (sources) =>
        (isIn(sources, 'levels') ? levelOverview : dailyOverview)(complete(sources)),
      narration: (sources) => narrationOf(complete(sources)),
      finish(sources, root) {
        pointAt(root, cueInHand(complete(sources))?.selector);
        revealCurrent(root);
      },
    },
  };
}
