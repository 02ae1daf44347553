// The screens of a tutorial: one sentence, one thing pointed at, and a way on.
import { countActions } from '../core/match.js';
import type { ModeKey } from '../locales/modes/en.js';
import { NO_PARTS, waysIn, type ModeParts } from '../widget/mode-controller.js';
import type { Translator } from '../widget/translate.js';
import type { Command } from '../widget/view/controls.js';
import { ICONS } from '../widget/view/icons.js';
import type { Cue, ModeSources } from './game-modes.js';
import { isNamed } from './shared-screens.js';
import { lessonEnd } from './view/cover.js';

const isAt = ({ shell }: ModeSources, tutorial: 'trying' | 'astray' | 'learnt'): boolean =>
  shell.matches({ source: { mode: { tutorial } } });

const placeOf = ({ shell, modes }: ModeSources): { number: number; total: number } => ({
  number: shell.context.settings.level ?? 1,
  total: modes.lessons.length,
});

const sentenceOf = (sources: ModeSources): string =>
  sources.text(isAt(sources, 'astray') ? 'lesson.astray' : (`lesson.${placeOf(sources).number}` as ModeKey));

export function cueInHand(sources: ModeSources): Cue | null {
  const { t, shell, game, modes } = sources;
  const isLive = isAt(sources, 'trying') && game.hasTag('playing');
  return isLive ? modes.cueOf(t as Translator<string>, shell.context.match) : null;
}

function choicesAfter(sources: ModeSources, skip: Command): Command[] {
  const { text, send } = sources;
  const { number, total } = placeOf(sources);
  if (number < total) {
    const run = (): void => send({ type: 'mode.open', levels: 'tutorial', level: number + 1 });
    return [{ name: 'next', label: text('lesson.next'), run }, skip];
  }
  const others = waysIn(sources).filter((way) => !isNamed(way, 'mode-tutorial'));
  return [{ ...skip, name: 'leave-mode', label: text('tutorial.play') }, ...others];
}

export function tutorialParts(sources: ModeSources): ModeParts {
  const { text, send } = sources;
  const place = placeOf(sources);
  const skip = { name: 'skip', label: text('tutorial.skip'), run: () => send({ type: 'mode.leave' }) };
  return {
    ...NO_PARTS,
    status: sentenceOf(sources),
    tools: (tools) => [
      { ...skip, icon: ICONS.forward },
      ...tools.filter((tool) => isNamed(tool, 'sound', 'about')),
    ],
    ending: () =>
      isAt(sources, 'learnt')
        ? lessonEnd({
            title: text(place.number < place.total ? 'lesson.done' : 'tutorial.done'),
            ...place,
            label: text('lesson.of', place),
            choices: choicesAfter(sources, skip),
          })
        : null,
  };
}

/** The sentence is said once, and then each cue alone. */
export function narrateLesson(sources: ModeSources): string {
  const { text, shell, modes } = sources;
  const place = placeOf(sources);
  if (isAt(sources, 'learnt')) return text(place.number < place.total ? 'lesson.done' : 'tutorial.done');
  if (isAt(sources, 'astray')) return sentenceOf(sources);
  const cue = cueInHand(sources);
  const { match, settings } = shell.context;
  const isFresh = countActions(match) === countActions(modes.lessons[place.number - 1].deal(settings));
  const opening = isFresh ? [text('lesson.of', place), sentenceOf(sources)] : [];
  return [...opening, cue && text('lesson.cue', { cue: cue.words })].filter(Boolean).join(' ');
}
