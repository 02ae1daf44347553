// Ways to find a position of the pond. Tests hold the clock and tick it themselves, so that no pad
// sinks because the machine is slow.
import { DIRECTIONS } from '../../src/core/grid.js';
import { apply, newGame } from '../../src/grenouilloland/core.js';
import { gameOf } from './access-support.js';
import { click, mount, part, settle } from './support.js';

export const holdClock = (game) => game.actor.getSnapshot().children.clock?.send({ type: 'hold' });

export async function pond(attributes = '') {
  return mount(`<grenouillo-land ${attributes}></grenouillo-land>`);
}

/** Holds the clock whenever it would run. */
export function stopTime(game) {
  game.actor.subscribe(() => holdClock(game));
  return game;
}

export async function startedPond(attributes = '') {
  const game = stopTime(await pond(attributes));
  await click(part(game, 'start'));
  return game;
}

export async function tick(game, count = 1) {
  for (let done = 0; done < count; done++) game.actor.send({ type: 'tick' });
  await settle();
}

/** The first seed whose pads north of the start are of the given kinds. */
export function seedWith(...kinds) {
  for (let count = 0; ; count++) {
    const { pond: pads } = newGame({ seed: `s${count}` });
    if (kinds.every((kind, index) => pads[3 - index][0].kind === kind)) return `s${count}`;
  }
}

/** The fewest hops that win if no time passes. */
export function winningWays(game) {
  const routes = [{ now: gameOf(game), ways: [] }];
  for (const { now, ways } of routes) {
    if (now.outcome === 'won') return ways;
    for (const to of DIRECTIONS) {
      const next = apply(now, { type: 'hop', to }).game;
      if (!next || (next.outcome ?? 'won') !== 'won') continue;
      if (routes.some((route) => String(route.now.frog.at) === String(next.frog.at))) continue;
      routes.push({ now: next, ways: [...ways, to] });
    }
  }
  throw new Error('No route wins');
}

export async function hop(game, ways) {
  for (const to of ways) game.play({ type: 'hop', to });
  await settle();
}

export const win = (game) => hop(game, winningWays(game));
