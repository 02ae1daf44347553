import { expect, it } from 'vitest';
import { gamesWith, PATIENTLY, SCRIPT, useSite } from './guest-site.js';

const { publish, visit } = useSite();

/** Runs in the page. A hidden window draws no frames, and in time its timers all but stop. */
async function moveToPopup(tag) {
  const game = (window.game = document.querySelector(tag));
  await game.updateComplete;
  const { setTimeout } = window;
  const timers = [];
  window.setTimeout = (...given) => timers[timers.push(setTimeout(...given)) - 1];
  game.start();
  await game.updateComplete;
  window.open('').document.body.append(game);
  timers.forEach(clearTimeout);
  window.setTimeout = window.requestAnimationFrame = () => 0;
}

/** Runs in the page. */
function look(name) {
  const { game } = window;
  game.resume();
  const drawn = game.shadowRoot.querySelector(`[part~=${name}]`).innerHTML;
  return { drawn, actions: JSON.parse(game.save()).actions.length };
}

it.each([
  ['grenouillo-land', 'pace="1"', 'board'],
  ['labyrinthe-game', 'seats="easy hard"', 'board'],
  ['labyrinthe-game', 'seats="human custom" turn-time="1"', 'board'],
])('<%s %s> plays on in a popup while its opener is hidden', async (tag, attributes, name) => {
  const page = await visit(publish(SCRIPT + gamesWith().replace(`<${tag}`, `$& ${attributes}`)));
  await page.$eval('labyrinthe-game', (game) => {
    game.bot = (view) => [
      { type: 'push', side: 'N', line: view.forbidden?.line === 1 ? 3 : 1 },
      { type: 'end' },
    ];
  });
  await page.evaluate(moveToPopup, tag);
  await expect.poll(() => page.evaluate('document.hidden'), PATIENTLY).toBe(true);
  const before = await page.evaluate(look, name);
  const isPlayed = async () => {
    const { actions, drawn } = await page.evaluate(look, name);
    return actions >= before.actions + 2 && drawn !== before.drawn;
  };
  await expect.poll(isPlayed, PATIENTLY).toBe(true);
});
