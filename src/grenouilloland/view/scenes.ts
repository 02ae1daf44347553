// The passing effects of an action. What lasts, such as each death's pose, is in the style sheet.
import { cellAt, OFFSETS, type Direction, type Square } from '../../core/grid.js';
import type { Played } from '../../core/match.js';
import { celebrate, flash, piece, type Motion } from '../../widget/effects/motion.js';
import { DEFEAT, VICTORY, type Cue } from '../../widget/effects/sound.js';
import type { Action, Game, PadKind } from '../rules/types.js';
import { lookOf } from '../rules/view.js';

export const URGENT_SECONDS = 10;
const HOP_TIME = 170;
const GROWTH = { duration: 250, easing: 'ease' };

const LANDINGS: Partial<Record<PadKind, { text: string; cue: Cue }>> = {
  food: { text: '+1', cue: ['sine', 0.07, 7, 12] },
  doping: { text: '×2', cue: ['triangle', 0.06, 3, 7, 10, 15] },
  poison: { text: '÷2', cue: ['sawtooth', 0.08, -12, -17] },
};

function landingOf({ action, before, after }: Played<Game, Action>): (typeof LANDINGS)[PadKind] {
  const pad = cellAt(before.pond, after.frog.at);
  return action.type === 'hop' && pad ? LANDINGS[pad.kind] : undefined;
}

export function cueFor(played: Played<Game, Action>): Cue | undefined {
  const { outcome, secondsLeft } = played.after;
  if (outcome) return outcome === 'won' ? VICTORY : DEFEAT;
  if (played.action.type === 'hop') return landingOf(played)?.cue ?? ['sine', 0.04, -7, 0];
  return secondsLeft <= URGENT_SECONDS ? ['square', 0.03, 12] : undefined;
}

const over = ([row, column]: Square, size: number): string =>
  `left:${(column * 100) / size}%;top:${(row * 100) / size}%`;

function leap(motion: Motion, way: Direction): Animation | undefined {
  const [down, across] = OFFSETS[way];
  const from = (share: number, lift: number): string =>
    `translate(${-across * share}%,${-down * share - lift}%)`;
  const transform = [from(100, 0), `${from(50, 22)} scale(1.4)`, 'none'];
  return motion.animate('.leap', { transform }, { duration: HOP_TIME });
}

function ripple(motion: Motion, iterations: number): void {
  const keyframes = { scale: [0.6, 0.8, 1.7], opacity: [0, 0.9, 0], offset: [0, 0.1, 1] };
  motion.animate('.ripple', keyframes, { duration: 450, iterations });
}

/** Where a pad has just left open water, a likeness of it goes down. */
function sinkPads(layer: Element | null, { before, after }: Played<Game, Action>): void {
  const { pond } = before;
  pond.forEach((pads, row) =>
    pads.forEach((pad, column) => {
      if (!pad || after.pond[row][column]) return;
      const likeness = piece(`sunk ${lookOf(pad)}`, over([row, column], pond.length));
      flash(layer, likeness, { scale: [0.56, 0.2], opacity: [0.8, 0] }, { duration: 350 });
    }),
  );
}

/** At launch and at each tick, the pads that are new grow into place. */
export function growPads(motion: Motion): void {
  for (const pad of motion.findAll('.cell [data-age="0"]:not(.immortal)')) {
    const growth = pad.animate({ transform: ['scale(.2)', 'none'] }, GROWTH);
    // Even a finished one would keep the pad's later animations on the main thread.
    growth.onfinish = () => growth.cancel();
  }
}

export function playScene(motion: Motion, played: Played<Game, Action>): void {
  const { action, after } = played;
  const { size } = after.options;
  const layer = motion.find('.effects');
  const place = over(after.frog.at, size);

  const splash = (): void =>
    ripple(motion, after.outcome === 'sank' || after.outcome === 'eaten' ? 3 : 1);

  if (action.type === 'hop') leap(motion, action.to)?.addEventListener('finish', splash);
  else if (after.outcome !== 'timeout') {
    if (after.outcome) splash();
    sinkPads(layer, played);
    growPads(motion);
  }

  const text = landingOf(played)?.text;
  if (text) {
    const rise = after.frog.at[0] ? '0 -1.8em' : '0 -.5em';
    const keyframes = { translate: ['0 0', rise], opacity: [1, 1, 0] };
    flash(layer, piece('float', place, text), keyframes, { duration: 900 });
  }
  if (after.outcome === 'won') celebrate(layer, 100 - 50 / size, 50 / size);
}
