import { expect } from 'chai';
import '../../../src/index.js';
import { click, press } from '../support/input.js';
import { settle, until } from '../support/page.js';
import { pond, startedPond, tick } from '../support/pond.js';
import { actionsOf, part, parts, spoken } from '../support/queries.js';
import { elapse, useRealTime } from '../support/time.js';

const isCovered = (game) =>
  [...parts(game, 'cell'), part(game, 'frog')].every(
    (one) => getComputedStyle(one).visibility === 'hidden',
  );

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

  for (const pace of [1, 2, 4]) {
    it(`keeps the used part of a tick of ${pace} s, and replays no missed tick`, async () => {
      const game = await pond(`pace="${pace}" autostart`);
      await elapse(700);
      game.pause();
      await elapse(90_000);
      game.resume();
      const seconds = [];
      for (const wait of [pace * 1000 - 701, 1, pace * 1000 - 1, 1]) {
        await elapse(wait);
        seconds.push(game.view.secondsLeft);
      }
      expect(seconds).to.eql([60, 59, 59, 58]);
    });
  }

  it('gives way to a clock that really ticks', async () => {
    useRealTime();
    const game = await pond('autostart');
    game.pause();
    game.resume();
    await until(() => part(game, 'clock').getAttribute('aria-valuenow') < 60);
    expect(actionsOf(game)[0]).to.eql({ type: 'tick' });
  });
});
