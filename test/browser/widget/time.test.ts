// The clock and the bots run only while the player can see the board and has asked for it.
import { expect } from 'chai';
import { describeBoth, markupOf, POND } from '../support/both-games.js';
import { chooseInMenu, click, press } from '../support/input.js';
import { maze } from '../support/maze.js';
import { mount, nextFrame, scrollBoardTo, unmount } from '../support/page.js';
import { actionsOf, part, shows } from '../support/queries.js';
import { replace, setTabHidden } from '../support/stubs.js';
import { elapse } from '../support/time.js';

/** Whether any action comes by itself in five seconds. */
async function goesOn(game) {
  const { length } = actionsOf(game);
  await elapse(5000);
  return actionsOf(game).length > length;
}

const styled = (name, value) => (game) => (game.parentElement.style[name] = value);
const pressEscape = () => press('Escape');
const openAbout = (game) => click(part(game, 'about'));
const openMenu = (game) => click(part(game, 'menu-button'));
const box = () => document.querySelector('.mounted');

/** What takes the board from the player, and what gives it back. */
const INTERRUPTIONS = {
  'the menu is open': [openMenu, pressEscape],
  'the rules are open': [openAbout, pressEscape],
  'the rules are opened from the menu': [
    (game) => chooseInMenu(game, 'About and rules'),
    pressEscape,
  ],
  'the tab is hidden': [() => setTabHidden(true), () => setTabHidden(false)],
  'the element is removed': [(game) => game.remove(), (game) => box().append(game)],
  'the element is not displayed': [styled('display', 'none'), styled('display', '')],
  'the board is scrolled away': [(game) => scrollBoardTo(game, -2), () => scrollTo(0, 0)],
  'only a strip of the board is in sight': [
    (game) => scrollBoardTo(game, 0.2),
    () => scrollTo(0, 0),
  ],
  'only what lies under the board is in sight': [
    (game) => ((game.style.width = '340px'), scrollBoardTo(game, -0.01)),
    () => scrollTo(0, 0),
  ],
};

describeBoth('time', ({ kind, open, selfPlaying }) => {
  const isPond = kind === POND;
  /** A pond is paused, and waits for the player. A maze only holds its bots. */
  const heldStatus = isPond ? 'paused' : 'running';

  async function running() {
    const game = await open(selfPlaying);
    await click(part(game, 'start'));
    expect(await goesOn(game)).to.equal(true);
    return game;
  }

  for (const [cause, [interrupt, restore]] of Object.entries(INTERRUPTIONS)) {
    it(`stands still while ${cause}`, async () => {
      const game = await running();
      await interrupt(game);
      await nextFrame();
      expect([game.status, await goesOn(game)]).to.eql([heldStatus, false]);
      game.resume();
      expect(await goesOn(game), 'resumed meanwhile').to.equal(false);
    });

    it(`${isPond ? 'waits for the player' : 'goes on'} after ${cause}`, async () => {
      const game = await running();
      await interrupt(game);
      await nextFrame();
      await restore(game);
      await nextFrame();
      expect([game.status, await goesOn(game)]).to.eql([heldStatus, !isPond]);
      if (!isPond) return;
      await click(part(game, 'resume'));
      expect(await goesOn(game)).to.equal(true);
    });
  }

  it('stops within a tick when the element is made invisible', async () => {
    const game = await running();
    game.parentElement.style.visibility = 'hidden';
    // No observer reports this, so it is found at the next action.
    await elapse(1000);
    await nextFrame();
    expect([game.status, await goesOn(game)]).to.eql([heldStatus, false]);
  });

  it('runs while half of the board is in sight', async () => {
    const game = await running();
    await scrollBoardTo(game, 0.5);
    expect([game.status, await goesOn(game)]).to.eql(['running', true]);
  });

  it('runs on when the element is only moved', async () => {
    const game = await running();
    box().append(game);
    await nextFrame();
    expect([game.status, await goesOn(game)]).to.eql(['running', true]);
  });

  it('stands still until the last of two interruptions is over', async () => {
    const game = await running();
    await openAbout(game);
    for (const isHidden of [true, false]) {
      setTabHidden(isHidden);
      await nextFrame();
    }
    expect(await goesOn(game)).to.equal(false);
  });

  it('stays paused, once the player has asked for that, whatever comes and goes', async () => {
    const game = await running();
    game.pause();
    for (const [interrupt, restore] of Object.values(INTERRUPTIONS)) {
      await interrupt(game);
      await nextFrame();
      await restore(game);
      await nextFrame();
    }
    expect([game.status, await goesOn(game)]).to.eql(['paused', false]);
  });

  for (const [name, show] of Object.entries({ dialog: openAbout, menu: openMenu })) {
    it(`does not begin when the page calls start() behind a ${name}`, async () => {
      const game = await open(selfPlaying);
      await show(game);
      game.start();
      await elapse(5000);
      expect([game.status, actionsOf(game), shows(game, name)]).to.eql([heldStatus, [], true]);
    });
  }

  it('begins below the fold only once the board is seen, with nothing lost', async () => {
    const markup = markupOf(kind, `${selfPlaying} autostart`);
    const game = await mount(`<p style="height: 200vh"></p>${markup}`);
    await elapse(5000);
    expect([game.status, actionsOf(game)]).to.eql([heldStatus, []]);
    game.scrollIntoView();
    await nextFrame();
    await elapse(isPond ? 999 : 0);
    expect([game.status, game.view.secondsLeft ?? 60]).to.eql(['running', 60]);
    expect(await goesOn(game)).to.equal(true);
  });

  it('does not begin below the fold while the browser has yet to say what is in sight', async () => {
    replace(IntersectionObserver.prototype, 'observe', () => {});
    const holder = Object.assign(document.createElement('div'), { className: 'mounted' });
    document.body.append(holder);
    holder.innerHTML = `<p style="height: 200vh"></p>${markupOf(kind, `${selfPlaying} autostart`)}`;
    await elapse(5000);
    expect(actionsOf(holder.lastChild)).to.eql([]);
  });

  it('does not begin by itself below the fold once the page has paused it', async () => {
    const markup = markupOf(kind, `${selfPlaying} autostart`);
    const game = await mount(`<p style="height: 200vh"></p>${markup}`);
    game.pause();
    game.scrollIntoView();
    await nextFrame();
    expect([game.status, await goesOn(game)]).to.eql(['paused', false]);
  });
});

describe('the maze’s bots', () => {
  it('wait while the player is asked about giving up', async () => {
    const game = await maze('seed="owl" seats="easy easy" autostart');
    await elapse(3000);
    await click(part(game, 'new-game'));
    expect([shows(game, 'confirm'), await goesOn(game)]).to.eql([true, false]);
    await click(part(game, 'cancel'));
    expect(await goesOn(game)).to.equal(true);
  });

  it('play the same game however often they are interrupted', async () => {
    const markup = 'seed="owl" seats="medium easy" autostart';
    const calm = await maze(markup);
    await elapse(6000);
    unmount();
    const game = await maze(markup);
    while (actionsOf(game).length < actionsOf(calm).length) {
      await elapse(1000);
      await openMenu(game);
      await pressEscape();
    }
    expect(actionsOf(game).slice(0, actionsOf(calm).length)).to.eql(actionsOf(calm));
  });
});
