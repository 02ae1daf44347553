import type {} from '../../../src/index.js';
import type { Lab, Row } from './lab.js';

const STATES = ['idle', 'paused', 'finished', 'off-screen'] as const;

const MARKUP = [
  '<grenouillo-land rules="fair" seed="bench">',
  '<labyrinthe-game seats="hard hard" cards="1" speed="fast" seed="bench">',
];

/** Brings the element to a state, lets its last effect end, and counts what still runs. */
async function countActivity(state: (typeof STATES)[number]): Promise<number> {
  const game = document.body.children[0] as HTMLElementTagNameMap['grenouillo-land'];
  await probes.load(game.localName);
  if (state !== 'idle') game.start();
  if (state === 'finished') {
    // Into the water, for the frog; the bots refuse it, and finish by themselves.
    setTimeout(() => (['N', 'E'] as const).forEach((to) => game.play({ type: 'hop', to })));
    await new Promise((resolve) => game.addEventListener('game-end', resolve));
  } else await probes.sleep(300);
  if (state === 'paused') game.pause();
  if (state === 'off-screen') game.style.marginTop = '300vh';
  await probes.sleep(2500);
  const animations = game.shadowRoot!.getAnimations();
  return probes.pending() + animations.filter(({ playState }) => playState === 'running').length;
}

export async function measureRest(lab: Lab): Promise<Row[]> {
  const busy: string[] = [];
  for (const markup of MARKUP) {
    for (const state of STATES) {
      const count = await lab.visit(markup, (page) => page.evaluate(countActivity, state));
      if (count) busy.push(`${count} in ${markup.match(/[\w-]+/)}, ${state}`);
    }
  }
  return [
    {
      measure: `Timers, frames and animations of either game when ${STATES.join(', ')}`,
      result: busy.join('; ') || 'none',
      target: 'none',
      isMet: !busy[0],
    },
  ];
}
