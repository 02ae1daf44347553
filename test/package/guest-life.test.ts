import { describe, expect, it } from 'vitest';
import {
  gamesWith,
  MOVES,
  partOf,
  PATIENTLY,
  play,
  readSave,
  SCRIPT,
  TAGS,
  useSite,
} from './guest-site.js';

const { address, publish, visit } = useSite();

async function expectBothToPlay(page) {
  for (const tag of TAGS) {
    await partOf(page, tag, 'start').click();
    expect(await page.$eval(tag, play, MOVES[tag])).toEqual({ ok: true });
  }
}

describe('the script', () => {
  it.each([
    ['pond-and-maze', 'pond-and-maze'],
    ['grenouillo-land', 'pond-and-maze', 'labyrinthe-game'],
    ['labyrinthe-game', 'grenouillo-land'],
  ])('may load as %s and then as %s', async (...names) => {
    const scripts = names.map((name) => `<script src="/${name}.js"></script>`);
    await expectBothToPlay(await visit(publish(scripts.join('') + gamesWith())));
  });

  it('may load late, after the page has set properties', async () => {
    const page = await visit(publish(gamesWith()));
    await page.$$eval(TAGS.join(), (games) => games.forEach((game) => (game.seed = 'pike 1')));
    await page.addScriptTag({ url: address('/pond-and-maze.js'), type: 'module' });
    await expectBothToPlay(page);
    expect(JSON.parse(await page.$eval(TAGS[1], (game) => game.save())).seed).toBe('pike 1');
  });
});

/** Runs in the page before any of its scripts, and lists what is pending in `held`. */
function trackHoldings() {
  const held = (window.held = new Map());
  const wrap = (owner, name, after) => {
    const original = owner[name];
    owner[name] = function (...given) {
      after(this, ...given);
      return original.apply(this, given);
    };
  };
  const { setTimeout } = window;
  window.setTimeout = (callback, delay) => {
    const id = setTimeout(() => (held.delete(id), callback()), delay);
    held.set(id, 'timer');
    return id;
  };
  wrap(window, 'clearTimeout', (_, id) => held.delete(id));
  wrap(window, 'setInterval', () => held.set({}, 'interval'));
  for (const { name, prototype } of [MutationObserver, IntersectionObserver, ResizeObserver]) {
    wrap(prototype, 'observe', (observer) => held.set(observer, name));
    wrap(prototype, 'disconnect', (observer) => held.delete(observer));
  }
  for (const target of [window, document, MediaQueryList.prototype]) {
    wrap(target, 'addEventListener', (_, type, listener) => held.set(listener, type));
    wrap(target, 'removeEventListener', (_, type, listener) => held.delete(listener));
  }
}

describe.each([
  ['grenouillo-land', 'pace="4"', 'grenouilloland-classic-won'],
  ['labyrinthe-game', 'seats="easy easy" speed="slow"', 'labyrinthe-classic-finished'],
])('once removed, <%s>', (tag, attributes, finished) => {
  it.each(['a game', 'a replay'])('holds nothing of %s, and is collected', async (what) => {
    const markup = `${SCRIPT}<${tag} ${attributes} persist="game" sound="on"></${tag}>`;
    const page = await visit(publish(markup), trackHoldings);
    // Evaluated as text, since a handle to the element would itself keep it alive.
    const run = (code) =>
      page.evaluate(`(async () => { const game = window.ref.deref(); ${code} })()`);
    const press = (name) =>
      run(`await game.updateComplete; game.shadowRoot.querySelector('[part~=${name}]').click()`);
    await page.evaluate(`void (ref = new WeakRef(document.querySelector('${tag}')))`);
    await page.keyboard.press('Tab');
    await page.keyboard.press('x');
    await press('start');
    if (what === 'a replay') {
      await run(`game.load(${JSON.stringify(JSON.stringify(readSave(finished)))})`);
      await press('replay');
      await press('replay-watch');
    }
    await page.waitForFunction("[...held.values()].includes('timer')");
    const held = await run(`
      const before = [...held.values()];
      game.remove();
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      return { before, after: [...held.values()] };`);
    expect(held.before).toEqual(expect.arrayContaining(['timer', 'visibilitychange']));
    expect(held.after).toEqual([]);

    const session = await page.createCDPSession();
    const isCollected = async () => {
      await session.send('HeapProfiler.collectGarbage');
      return page.evaluate('!ref.deref()');
    };
    await expect.poll(isCollected, PATIENTLY).toBe(true);
  });
});
