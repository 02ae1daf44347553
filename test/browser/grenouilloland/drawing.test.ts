import { expect } from 'chai';
import '../../../src/index.js';
import {
  animationsOn,
  art,
  drawnPond,
  recordAnimations,
  squareUnder,
  stopAnimations,
} from '../support/drawing.js';
import { until } from '../support/page.js';
import { pond, startedPond, tick, winningWays } from '../support/pond.js';
import { part } from '../support/queries.js';

describe('the pond’s drawing', () => {
  for (const size of [5, 7, 20]) {
    it(`shows the frog and each pad, with its look and size, across a pond of ${size}`, async () => {
      const game = await startedPond(`seed="reed" rules="easy" size="${size}"`);
      for (const [count, to] of winningWays(game).slice(0, 7).entries()) {
        if (count % 3 === 2) await tick(game);
        game.play({ type: 'hop', to });
        await game.updateComplete;
        expect(drawnPond(game)).to.eql(game.view.pond);
        expect(squareUnder(game, part(game, 'frog'))).to.eql(game.view.frog.at);
      }
    });
  }

  it('grows the pads that a tick brings, and no others', async () => {
    const game = await startedPond('seed="reed" rules="easy" size="14"');
    await tick(game, 2);
    stopAnimations(game);
    const calls = recordAnimations();
    await tick(game);
    stopAnimations(game);
    const grown = animationsOn(calls, 'pad').map(({ target }) => squareUnder(game, target));
    const fresh = game.view.pond.flatMap((pads, row) =>
      pads.flatMap((pad, column) =>
        pad?.age === 0 && pad.kind !== 'immortal' ? [[row, column]] : [],
      ),
    );
    expect(fresh).not.to.be.empty;
    expect(grown).to.have.deep.members(fresh);
  });

  it('grows the first pads at the start, and then comes to rest', async () => {
    const game = await pond('seed="reed"');
    game.start();
    await game.updateComplete;
    const growing = () => art(part(game, 'board'), 'pad').filter((pad) => pad.getAnimations()[0]);
    expect(growing().length).to.be.above(0);
    await until(() => growing().length === 0);
  });
});
