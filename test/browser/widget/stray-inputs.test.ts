// An input that was meant for one screen never acts on the next.
import { expect } from 'chai';
import '../../../src/index.js';
import { stopAnimations } from '../support/drawing.js';
import { click, inAHurry, press, tap } from '../support/input.js';
import { arrow, focusArrow, FREE, maze, N1, WALLED_IN } from '../support/maze.js';
import { settle } from '../support/page.js';
import { hop, startedPond, tick } from '../support/pond.js';
import { actionsOf, cell, middleOf, part, shows } from '../support/queries.js';

const twoHumans = (seed) => maze(`seed="${seed}" seats="human human" autostart`);

async function pushByKeys(game) {
  part(game, 'spare').focus();
  await focusArrow(game, N1);
  await press('Enter');
}

async function lostPond() {
  const game = await startedPond('seed="s115"');
  await tick(game, 60);
  await settle();
  return game;
}

describe('the second half of a double', () => {
  for (const [name, hit] of Object.entries({ tap, click })) {
    it(`${name} on Resume does not hop, though the same ${name} does later`, async () => {
      const game = await startedPond('seed="s115"');
      await hop(game, 'NN');
      game.pause();
      await settle();
      stopAnimations(game);
      // Wherever the button lies, the square east of the frog is brought under it.
      const point = middleOf(part(game, 'resume'));
      await hit(point);
      const [x, y] = middleOf(cell(game, [2, 1]));
      game.style.translate = `${point[0] - x}px ${point[1] - y}px`;
      await inAHurry(() => hit(point));
      expect([game.status, actionsOf(game).length]).to.eql(['running', 2]);
      await hit(point);
      expect(actionsOf(game)).to.have.length(3);
    });
  }

  it('Enter does not end the turn after the push', async () => {
    const game = await twoHumans(FREE);
    await pushByKeys(game);
    await inAHurry(() => press('Enter'));
    expect(actionsOf(game)).to.eql([N1]);
    await press('Enter');
    expect(actionsOf(game)).to.eql([N1, { type: 'end' }]);
  });

  it('click on Undo does undo again', async () => {
    const game = await twoHumans(FREE);
    await click(arrow(game, N1));
    await click(part(game, 'stay'));
    await click(part(game, 'undo'));
    await inAHurry(() => click(part(game, 'undo')));
    expect(actionsOf(game)).to.eql([]);
  });
});

describe('a walled-in player', () => {
  it('does not play the next player’s push by keys or clicks meant for the walk', async () => {
    const game = await twoHumans(WALLED_IN);
    await pushByKeys(game);
    await inAHurry(async () => {
      await press('ArrowRight', 'ArrowDown', 'Enter');
      await click(arrow(game, N1));
    });
    expect(actionsOf(game)).to.eql([N1, { type: 'end' }]);
    await pushByKeys(game);
    expect(actionsOf(game)[2]).to.eql(N1);
  });
});

describe('the end of a game', () => {
  it('outlasts a late Enter or click, and then takes one', async () => {
    const game = await startedPond('seed="s115"');
    await hop(game, 'NNE');
    expect(game.status).to.equal('lost');
    await inAHurry(async () => {
      await press('Enter', 'Space');
      await click(part(game, 'play-again'));
    });
    expect(shows(game, 'end-screen')).to.be.true;
    await press('Enter');
    expect(game.status).to.equal('running');
  });

  it('plays again on Enter after a late click on the pond', async () => {
    const game = await lostPond();
    await click(cell(game, [0, 0]));
    await press('Enter');
    expect(game.status).to.equal('running');
  });
});
