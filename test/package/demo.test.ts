import axe from 'axe-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { SWATCHES } from '../../demo/embed/colours.js';
import { VARIABLES } from '../../demo/skin/arcade.js';
import { describeElements } from '../../scripts/build/manifest.js';
import { openSite } from './demo-site.js';

let site;
beforeAll(async () => void (site = await openSite()));
afterEach(() => site.closePages());
afterAll(() => site?.close());

const textOf = (page, selector) => page.$eval(selector, (node) => node.textContent.trim());
const pickMaze = (page) => page.click('[value="maze"]');

describe('the built demo, under a sub-path', () => {
  it('has both games ready at once, and asks for nothing outside its folder', async () => {
    const { page, requests, complaints } = await site.visit('?lang=en');
    for (const tag of ['grenouillo-land', 'labyrinthe-game']) {
      await page.locator(`${tag} >>> [part~="start"]`).click();
      expect(await page.$eval(tag, (game) => game.status)).toBe('running');
    }
    expect(await textOf(page, 'footer')).toContain('not affiliated with Ravensburger');
    expect(requests.filter((address) => !address.startsWith(site.home))).toEqual([]);
    expect(complaints).toEqual([]);
  });

  it.each([
    [360, 640, 'fr', ['grenouillo-land']],
    [1280, 800, 'en', ['grenouillo-land', 'labyrinthe-game']],
  ])(
    'shows a whole game on a first screen of %i × %i, before and after Start',
    async (width, height, lang, tags) => {
      const { page } = await site.visit(`?lang=${lang}`, width);
      await page.setViewport({ width, height });
      const isWhole = (game) => {
        const { top, right, bottom, left } = game.getBoundingClientRect();
        return scrollY === 0 && Math.min(top, left, innerWidth - right, innerHeight - bottom) >= 0;
      };
      for (const tag of tags) {
        expect(await page.$eval(tag, isWhole), tag).toBe(true);
        await page.locator(`${tag} >>> [part~="start"]`).click();
        expect(await page.$eval(tag, isWhole), `${tag}, started`).toBe(true);
      }
      expect(await page.$eval('grenouillo-land', (game) => game.rules)).toBe('fair');
    },
  );

  it('changes skin in mid-game, by public variables alone, and stays readable', async () => {
    const declarations = describeElements().modules.flatMap((module) => module.declarations);
    const published = declarations.flatMap(({ cssProperties = [] }) => cssProperties);
    expect(published.map(({ name }) => name)).toEqual(
      expect.arrayContaining(Object.keys(VARIABLES)),
    );

    for (const theme of ['light', 'dark']) {
      const { page, complaints } = await site.visit(`?lang=en&theme=${theme}`);
      await page.$eval('labyrinthe-game', (game) => game.start());
      const images = () =>
        page.$$eval('grenouillo-land, labyrinthe-game', (games) =>
          games.map(({ shadowRoot }) =>
            [...shadowRoot.querySelectorAll('*')]
              .map((one) => getComputedStyle(one))
              .some(({ backgroundImage, content }) =>
                (backgroundImage + content).includes('url("data:'),
              ),
          ),
        );
      expect(await images()).toEqual([false, false]);
      await page.click('#skin');
      expect(await images()).toEqual([true, true]);
      expect(await page.$eval('labyrinthe-game', (game) => game.status)).toBe('running');
      await page.evaluate(axe.source);
      const faults = await page.evaluate(async () => (await window.axe.run()).violations);
      expect([...faults.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), ...complaints]).toEqual(
        [],
      );
    }
  });

  it('keeps a game through a change of language, theme and page', async () => {
    const { page } = await site.visit('?lang=en');
    const saved = await page.$eval('labyrinthe-game', (game) => game.save());
    await page.click('#language');
    await page.click('#theme');
    await page.click('nav [href="#embed"]');
    await page.waitForSelector('form');
    await page.goBack();
    await page.waitForSelector('labyrinthe-game[theme="light"] >>> [lang="fr"]');
    expect(await page.$eval('labyrinthe-game', (game) => game.save())).toBe(saved);
    await page.reload();
    expect(await textOf(page, 'nav a')).toBe('Jouer');
  });

  it('has the pond wait for a visitor who left the Play page in mid-race', async () => {
    const { page } = await site.visit('?lang=en');
    const pond = await page.$('grenouillo-land');
    await pond.evaluate((game) => (game.pace = 4));
    await page.locator('grenouillo-land >>> [part~="start"]').click();
    await page.click('nav [href="#embed"]');
    await page.waitForSelector('form');
    await page.goBack();
    const resume = await page.waitForSelector('grenouillo-land >>> [part~="resume"]');
    expect(await pond.evaluate((game) => game.status)).toBe('paused');
    await resume.click();
    await page.keyboard.press('ArrowUp');
    expect(await pond.evaluate((game) => game.save())).toContain('"hop"');
  });

  it.each([
    [320, 'fr', 'dark'],
    [1100, 'en', 'light'],
  ])('fits %i px and gives axe-core nothing to report (%s, %s)', async (width, lang, theme) => {
    for (const name of ['play', 'embed', 'edit', 'inspect']) {
      const { page } = await site.visit(`?lang=${lang}&theme=${theme}#${name}`, width);
      await page.evaluate(axe.source);
      const faults = () =>
        page.evaluate(async () => [
          ...(await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          ...(document.documentElement.scrollWidth > innerWidth ? ['too wide'] : []),
        ]);
      expect(await faults(), name).toEqual([]);
      if (name === 'play') continue;
      await pickMaze(page);
      if (name === 'embed') await page.click('summary');
      expect(await faults(), `${name}, Labyrinthe`).toEqual([]);
    }
  });

  it('lights the chart beside each game', async () => {
    const { page } = await site.visit('#inspect');
    await page.locator('#frog >>> [part~="start"]').click();
    await page.waitForSelector('statechart-inspector >>> [data-state="running"][aria-current]');
    await pickMaze(page);
    await page.locator('#maze >>> [part~="start"]').click();
    expect(
      await page.waitForSelector(
        'statechart-inspector >>> [data-state="running.push"][aria-current]',
      ),
    ).toBeTruthy();
  });

  it.each([
    [1280, 720, ['.leaf[aria-current]', '[part="log"]', '[part="send"]']],
    [360, 640, ['.leaf[aria-current] > .name']],
  ])('shows the board and the inspector together at %i × %i', async (width, height, parts) => {
    const { page } = await site.visit('#inspect', width);
    await page.setViewport({ width, height });
    for (const game of ['frog', 'maze']) {
      if (game === 'maze') await pickMaze(page);
      await page.$eval(`#${game}`, (element) => {
        if (innerWidth < 600) scrollBy(0, element.getBoundingClientRect().top + 50);
        element.start();
      });
      const inspected = parts.map((part) => `statechart-inspector >>> ${part}`);
      for (const selector of [`#${game} >>> [part~="board"]`, ...inspected]) {
        const isInSight = (part) => {
          const { top, bottom } = part.getBoundingClientRect();
          return top >= 0 && bottom <= innerHeight;
        };
        await page.waitForFunction(isInSight, {}, await page.waitForSelector(selector));
      }
    }
  });
});

describe('the Embed page', () => {
  const SEED = `"><img src=x> &amp; 'é🐸 </script>`;
  const NAMES = ['<b>"Zoë"</b>', '', `O'Neil &lt; 李`];

  /** Does as the page says: hosts the download beside an empty page, and pastes the clipboard in. */
  async function copyAndPaste(page) {
    await page.click('#copy');
    const snippet = await page.evaluate(() => navigator.clipboard.readText());
    const download = await page.$eval('a[download]', ({ href }) => href);
    site.hosted.set(`/mine/${download.split('/').at(-1)}`, await (await fetch(download)).text());
    site.hosted.set('/mine/index.html', `<!doctype html><body>${snippet}`);
    return { snippet, ...(await site.visit('/mine/')) };
  }

  const paint = (page, name, colour) =>
    page.$eval(
      `[name="${name}"]`,
      (input, value) => {
        input.value = value;
        input.dispatchEvent(new Event('input'));
      },
      colour,
    );

  it('gives a two-line snippet until something is chosen', async () => {
    const { page } = await site.visit('#embed');
    expect((await copyAndPaste(page)).snippet).toBe(
      '<script src="grenouillo-land.js"></script>\n<grenouillo-land></grenouillo-land>',
    );
  });

  it('gives a snippet that makes the previewed pond, in its colours', async () => {
    const { page } = await site.visit('?theme=dark#embed');
    await page.select('[name="size"]', '9');
    await page.select('[name="rules"]', 'fair');
    await page.select('[name="lang"]', 'fr');
    await page.type('[name="seed"]', SEED);
    await paint(page, '--game-background', '#102030');
    const read = (game) => ({
      view: game.view,
      seed: game.seed,
      theme: game.theme,
      paper: getComputedStyle(game.shadowRoot.querySelector('[part~="frame"]')).backgroundColor,
      start: game.shadowRoot.querySelector('[part~="start"]').textContent,
    });
    const previewed = await page.$eval('grenouillo-land', read);
    expect(previewed).toMatchObject({ seed: SEED, theme: 'dark', paper: 'rgb(16, 32, 48)' });
    expect(previewed.view.pond).toHaveLength(9);
    const pasted = await copyAndPaste(page);
    expect(await pasted.page.$eval('grenouillo-land', read)).toEqual(previewed);
    expect(pasted.complaints).toEqual([]);
  });

  it('keeps hostile names and seeds as text', async () => {
    const { page, complaints } = await site.visit('#embed');
    await pickMaze(page);
    await page.select('[name="seat-3"]', 'empty');
    await page.type('[name="seed"]', SEED);
    for (const [seat, name] of NAMES.entries())
      await page.type(`[name="name-${seat}"]`, `${name},`);
    const pasted = await copyAndPaste(page);
    const save = JSON.parse(await pasted.page.$eval('labyrinthe-game', (game) => game.save()));
    expect(save).toMatchObject({
      seed: SEED,
      options: { names: NAMES, seats: ['human', 'easy', 'easy'] },
    });
    expect(await pasted.page.$$eval('body *', (all) => all.map((node) => node.localName))).toEqual([
      'script',
      'labyrinthe-game',
    ]);
    expect([...complaints, ...pasted.complaints]).toEqual([]);
  });

  it('offers no value that a game refuses', async () => {
    const { page, complaints } = await site.visit('#embed');
    const tryEverything = () =>
      page.evaluate(async () => {
        const snippets = new Set();
        // Backwards, so that the table shrinks before cards are dealt, and the puzzle comes last.
        for (const select of [...document.querySelectorAll('form select')].reverse()) {
          for (const { value } of [...select.options]) {
            select.value = value;
            select.dispatchEvent(new Event('change'));
            await document.querySelector('.preview > *').updateComplete;
            snippets.add(document.querySelector('#snippet').textContent);
          }
        }
        return snippets.size;
      });
    expect(await tryEverything()).toBeGreaterThan(10);
    // The still pond, chosen last, has fewer sizes than a race.
    await page.select('[name="rules"]', 'fair');
    await page.select('[name="size"]', '20');
    await page.select('[name="rules"]', 'still');
    expect(await textOf(page, '#snippet')).not.toContain('size');
    await pickMaze(page);
    expect(await tryEverything()).toBeGreaterThan(50);
    await page.select('[name="puzzle"]', '');
    await page.select('[name="seat-1"]', 'human');
    expect(await textOf(page, '#snippet')).not.toContain('cards');
    expect(complaints).toEqual([]);
  });

  it('starts each swatch at the colour that the games use', async () => {
    const code = await (await fetch(`${site.home}embed/pond-and-maze.js`)).text();
    for (const [name, [light, dark]] of Object.entries(SWATCHES)) {
      const colour = light === dark ? light : `light-dark(${light},${dark})`;
      expect(code.replaceAll(/\s/g, '').includes(`var(${name},${colour})`), name).toBe(true);
    }
  });

  it('warns of unreadable colours', async () => {
    const { page } = await site.visit('?lang=en&theme=light#embed');
    expect(await textOf(page, '.warning')).toBe('');
    await paint(page, '--game-text', '#eeeeee');
    expect(await textOf(page, '.warning')).toContain('hard to read');
  });
});

describe('the Stately button', () => {
  const RECEIVER = `<!doctype html><script>
    window.received = [];
    addEventListener('message', ({ data }) => received.push(data));
  </script>`;

  /** Clicks the button, with the new window sent to a loopback page in place of the hosted one. */
  async function openReceiver(page) {
    site.hosted.set('/receiver.html', RECEIVER);
    await page.evaluate(() => {
      const open = window.open.bind(window);
      window.open = () => open('/receiver.html');
    });
    const opened = new Promise((resolve) => page.once('popup', resolve));
    await page.click('#stately');
    const receiver = await opened;
    await page.bringToFront();
    return receiver;
  }

  /** The machine's definition and its first context, once the receiver has said that it is ready. */
  async function connect(page, receiver) {
    await page.evaluate(() => new Promise(requestIdleCallback).then(() => {}));
    await receiver.bringToFront();
    await receiver.waitForFunction(() => window.received);
    await receiver.evaluate(() => opener.postMessage({ type: '@statelyai.connected' }, '*'));
    await receiver.waitForFunction(() => window.received.length >= 2);
    const [actor, { snapshot }] = await receiver.evaluate(() => window.received.slice(0, 2));
    return { definition: JSON.parse(actor.definition), game: snapshot.context.game };
  }

  const gameOf = (element) => element.actor.getSnapshot().context.game;

  it('says that it opens a hosted page, and loads its library only on the click', async () => {
    const { page, requests } = await site.visit('?lang=en#inspect');
    expect(await textOf(page, '#stately-note')).toContain('opens a page hosted at stately.ai');
    const isLoaded = () => requests.some((address) => address.includes('assets/stately'));
    expect(isLoaded()).toBe(false);
    await openReceiver(page);
    expect(isLoaded()).toBe(true);
  });

  it('passes the definition and the largest pond before a game, to a page that connects late', async () => {
    const { page } = await site.visit('#inspect');
    await page.$eval('#frog', (pond) => void (pond.size = 20));
    const receiver = await openReceiver(page);
    await page.$eval('#frog', ({ actor }) => {
      for (let count = 0; count < 150; count++) actor.send({ type: 'resume' });
    });
    const { definition, game } = await connect(page, receiver);
    expect(definition.states.running.states).toHaveProperty('paused');
    expect(game.pond).toHaveLength(20);
    expect(game).toEqual(await page.$eval('#frog', gameOf));
    await receiver.waitForFunction(() => window.received.length > 300);
  });

  it('passes the definition and the whole maze during a game', async () => {
    const { page } = await site.visit('#inspect');
    await pickMaze(page);
    await page.$eval('#maze', (maze) => {
      maze.seats = 'human human';
      maze.start();
      maze.play({ type: 'push', side: 'N', line: 1 });
    });
    const { definition, game } = await connect(page, await openReceiver(page));
    expect(definition.states.running.states.move.states.thinking.invoke.src).toBe('bot');
    expect(game.lastPush).toEqual({ side: 'N', line: 1 });
    expect(game).toEqual(await page.$eval('#maze', gameOf));
  });

  it('says so when the window is blocked', async () => {
    const { page } = await site.visit('?lang=en#inspect');
    await page.evaluate(() => void (window.open = () => null));
    await page.click('#stately');
    await page.waitForFunction(() => document.querySelector('#stately + p').textContent);
    expect(await textOf(page, '#stately + p')).toContain('blocked');
  });
});

describe('the inspector’s embed file', () => {
  it('works under a strict policy, loaded twice and before the game, and holds no game', async () => {
    const policy = `default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'`;
    const script = (name) => `<script src="${site.home}embed/${name}.js"></script>`;
    site.hosted.set(
      '/strict.html',
      `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}">
      ${script('inspector')}${script('inspector')}
      <statechart-inspector for="maze"></statechart-inspector>
      <labyrinthe-game id="maze" autostart></labyrinthe-game>${script('labyrinthe-game')}`,
    );
    const { page, complaints } = await site.visit('/strict.html');
    await page.waitForSelector(
      'statechart-inspector >>> [data-state="running.push"][aria-current]',
    );
    await page.click('statechart-inspector >>> .zoom button');
    await page.click('statechart-inspector >>> [role="option"]');
    expect(complaints.filter((line) => !line.includes('favicon'))).toEqual([]);
    const code = await (await fetch(`${site.home}embed/inspector.js`)).text();
    expect(code).not.toMatch(/secondsLeft|turnsPlayed/);
  });
});
