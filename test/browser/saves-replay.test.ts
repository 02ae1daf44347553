import { expect } from 'chai';
import { describeBoth, overhear, shortened, shows } from './guest-support.js';
import { all, click, part, settle, textOf, until } from './support.js';

describeBoth('replay', ({ open, won }) => {
  const total = won.actions.length;
  const countOf = (game) => Number(textOf(part(game, 'status')).match(/\d+/)[0]);

  async function openReplay() {
    const game = await open(`persist="replay" record='${JSON.stringify(won)}'`);
    await click(part(game, 'replay'));
    return game;
  }

  async function scrub(game, value) {
    const [slider] = all(game, '[part~="replay-bar"] input');
    Object.assign(slider, { value }).dispatchEvent(new Event('input'));
    await settle();
  }

  it('steps both ways, and not past the start', async () => {
    const game = await openReplay();
    const counts = [];
    for (const way of ['back', 'forward', 'forward', 'back']) {
      await click(part(game, `replay-${way}`));
      counts.push(countOf(game));
    }
    expect(counts).to.deep.equal([0, 1, 2, 1]);
  });

  it('shows at any point the position that the game had', async () => {
    const [game, witness] = [await openReplay(), await open()];
    for (const count of [total - 1, 3, 7, 0]) {
      await scrub(game, count);
      witness.load(shortened(won, total - count));
      expect(game.view).to.deep.equal(witness.view);
    }
  });

  it('plays to the end with no event, no best score and no change to the game', async () => {
    const game = await openReplay();
    const events = overhear(game, 'game-start', 'game-action', 'game-end');
    await scrub(game, total - 2);
    await click(part(game, 'replay-watch'));
    await until(() => countOf(game) === total && part(game, 'replay-watch').title === 'Watch');
    await click(part(game, 'replay-close'));
    expect([events, localStorage.length, game.status]).to.deep.equal([[], 0, 'won']);
    expect(JSON.parse(game.save())).to.deep.equal(won);
    expect(shows(game, 'end-screen')).to.equal(true);
  });

  it('gives way to a new game', async () => {
    const game = await openReplay();
    await click(part(game, 'replay-watch'));
    game.start();
    await settle();
    expect([game.status, shows(game, 'replay-bar')]).to.deep.equal(['running', false]);
  });
});
