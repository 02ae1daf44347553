import { expect } from 'chai';
import '../../src/index.js';
import { actionsOf, replace, spoken, spyOn, useCleanPage } from './access-support.js';
import { pond, startedPond, tick } from './pond-support.js';
import { click, part, parts, press, settle, until } from './support.js';

const isCovered = (game) =>
  [...parts(game, 'cell'), part(game, 'frog')].every(
    (one) => getComputedStyle(one).visibility === 'hidden',
  );

function setTabHidden(isHidden) {
  replace(document, 'hidden', isHidden);
  document.dispatchEvent(new Event('visibilitychange'));
}

useCleanPage();

describe('a pause', () => {
  const ASKED = {
    button: [(game) => click(part(game, 'launch')), (game) => click(part(game, 'resume'))],
    'P key': [() => press('p'), () => press('p')],
    'Escape key': [() => press('Escape'), () => press('Enter')],
    method: [(game) => game.pause(), (game) => game.resume()],
  };

  for (const [means, [pause, resume]] of Object.entries(ASKED)) {
    it(`by the ${means} covers the pond and stops the frog`, async () => {
      const game = await startedPond();
      await pause(game);
      await press('ArrowUp');
      await tick(game);
      expect([game.status, isCovered(game), actionsOf(game)]).to.eql(['paused', true, []]);
      expect(spoken(game)).to.equal('Paused');
      await resume(game);
      await settle();
      expect([game.status, isCovered(game)]).to.eql(['running', false]);
    });
  }

  const UNASKED = {
    'the tab is hidden': () => setTabHidden(true),
    'the element is removed': (game) => game.remove(),
    'the element is not displayed': (game) => (game.parentElement.style.display = 'none'),
    'the element is invisible': (game) => {
      game.parentElement.style.visibility = 'hidden';
      return tick(game);
    },
    'the element is scrolled away': (game) => {
      game.parentElement.style.paddingBottom = '400vh';
      scrollTo(0, innerHeight * 3);
    },
    'the menu opens': (game) => click(part(game, 'menu-button')),
    'the rules open': (game) => click(part(game, 'about')),
  };

  for (const [cause, hide] of Object.entries(UNASKED)) {
    it(`comes by itself when ${cause}`, async () => {
      const game = await startedPond();
      await settle();
      expect(game.status).to.equal('running');
      await hide(game);
      await until(() => game.status === 'paused');
    });
  }

  it('waits for a player who comes back to the tab', async () => {
    const game = await startedPond();
    await settle();
    setTabHidden(true);
    await settle();
    setTabHidden(false);
    await settle();
    await settle();
    expect([game.status, isCovered(game)]).to.eql(['paused', true]);
  });

  for (const pace of [1, 2, 4]) {
    it(`keeps the used part of a tick of ${pace} s, and replays no missed tick`, async () => {
      const game = await pond(`pace="${pace}"`);
      let now = 0;
      replace(performance, 'now', () => now);
      const timers = spyOn(window, 'setTimeout');
      game.start();
      now = 700;
      game.pause();
      now = 90_000;
      game.resume();
      game.pause();
      expect(timers.map(({ given }) => given[1])).to.eql([pace * 1000, pace * 1000 - 700]);
      expect(game.view.secondsLeft).to.equal(60);
    });
  }

  it('gives way to a clock that really ticks', async () => {
    const game = await pond('autostart');
    game.pause();
    game.resume();
    await until(() => part(game, 'clock').getAttribute('aria-valuenow') < 60);
  });
});
