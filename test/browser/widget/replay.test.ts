import { expect } from 'chai';
import { describeBoth, finish, POND, shortened } from '../support/both-games.js';
import { click, press, slide } from '../support/input.js';
import { scrollBoardTo, settle } from '../support/page.js';
import {
  cell,
  field,
  isDisabled,
  labelOf,
  part,
  parts,
  savedOf,
  shows,
  textOf,
} from '../support/queries.js';
import { eventsOf } from '../support/stubs.js';
import { elapse, elapseUntil } from '../support/time.js';

describeBoth('replay', ({ kind, open, move, won }) => {
  const total = won.actions.length;
  const countOf = (game) => Number(textOf(part(game, 'status')).match(/\d+/)[0]);

  async function openReplay() {
    const game = await open(`persist="replay" record='${JSON.stringify(won)}'`);
    await click(part(game, 'replay'));
    return game;
  }

  const scrub = (game, count) => slide(part(game, 'replay-bar').querySelector('input'), count);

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
    const events = eventsOf(game, 'game-start', 'game-action', 'game-end');
    await scrub(game, total - 2);
    await click(part(game, 'replay-watch'));
    await elapse(10_000);
    expect([countOf(game), labelOf(part(game, 'replay-watch'))]).to.deep.equal([total, 'Watch']);
    await click(part(game, 'replay-close'));
    expect([events, localStorage.length, game.status]).to.deep.equal([[], 0, 'won']);
    expect(savedOf(game)).to.deep.equal(won);
    expect(shows(game, 'end-screen')).to.equal(true);
  });

  it('stops when the board is out of sight', async () => {
    const game = await openReplay();
    await click(part(game, 'replay-watch'));
    await elapseUntil(() => countOf(game) > 0);
    await scrollBoardTo(game, 0);
    const count = countOf(game);
    await elapse(10_000);
    expect(countOf(game)).to.equal(count);
  });

  const CALLS = {
    'start()': [(game) => game.start(), 'running'],
    'reset()': [(game) => game.reset(), 'idle'],
    'load()': [(game) => game.load(JSON.stringify(won)), 'won'],
  };
  for (const [name, [call, status]] of Object.entries(CALLS)) {
    it(`gives way to the page’s ${name}`, async () => {
      const game = await openReplay();
      await click(part(game, 'replay-watch'));
      call(game);
      await settle();
      expect([game.status, shows(game, 'replay-bar')]).to.deep.equal([status, false]);
    });
  }

  describe('of the player’s own game', () => {
    let game;
    const stateOf = () => [
      game.status,
      game.save(),
      { ...localStorage },
      shows(game, 'replay-bar'),
    ];

    beforeEach(async () => {
      game = await open('persist="own"');
      finish(game, won);
      await settle();
      await click(part(game, 'replay'));
      await scrub(game, 3);
    });

    it('disables every tool that would change the game', async () => {
      const before = stateOf();
      const names =
        kind === POND ? ['launch', 'new-game', 'quit'] : ['undo', 'redo', 'hint', 'new-game'];
      for (const name of names) {
        expect(isDisabled(part(game, name)), name).to.equal(true);
        await click(part(game, name));
        expect(stateOf(), name).to.deep.equal(before);
      }
    });

    it('disables the same commands in the menu', async () => {
      const before = stateOf();
      await click(part(game, 'menu-button'));
      const disabled = parts(game, 'menu-item').filter(isDisabled);
      expect(disabled.map(textOf)).to.deep.equal([
        'Play again',
        'New game',
        'Quit',
        'Open a saved game',
      ]);
      for (const item of disabled) await click(item);
      expect(stateOf()).to.deep.equal(before);
    });

    it('takes no move from a click, a key or the page', async () => {
      const before = stateOf();
      await click(cell(game, [3, 0]));
      part(game, 'board').focus();
      await press('ArrowUp', 'r', 'p', 'Enter');
      expect(game.play(move).ok).to.equal(false);
      expect(stateOf()).to.deep.equal(before);
    });

    if (kind === POND) {
      it('disables the size slider', async () => {
        const [before, slider] = [stateOf(), field(game, 'Pond size')];
        expect(isDisabled(slider)).to.equal(true);
        await click(slider);
        await press('ArrowRight');
        expect([game.size, ...stateOf()]).to.deep.equal([5, ...before]);
      });
    } else {
      it('refuses the page’s undo() until it is closed', async () => {
        const before = stateOf();
        expect([game.canUndo, game.undo().ok, game.hint()]).to.deep.equal([false, false, null]);
        expect(stateOf()).to.deep.equal(before);
        await click(part(game, 'replay-close'));
        expect([game.canUndo, game.undo().ok]).to.deep.equal([true, true]);
      });
    }
  });
});
