// A game with moves in it, stored or live, is replaced only on the player's yes or the page's
// deliberate call. What is discarded stays discarded.
import { expect } from 'chai';
import {
  begin,
  describeBoth,
  markupOf,
  MAZE,
  POND,
  shortened,
  storageKeyOf,
} from '../support/both-games.js';
import { chooseInMenu, click, slide } from '../support/input.js';
import { mount, reload, settle } from '../support/page.js';
import { actionsOf, field, part, savedOf, shows } from '../support/queries.js';
import { catchWarnings, eventsOf, fillStorage } from '../support/stubs.js';

describeBoth('keeps a game with moves', ({ kind, tag, open, move, mid, won, option }) => {
  const [key, save] = [storageKeyOf(kind, 'mine'), JSON.stringify(mid)];
  const openBare = (more = '') => mount(`<${tag} ${more}></${tag}>`);

  function openStored(more = '') {
    localStorage[key] = save;
    return openBare(`persist="mine" ${more}`);
  }

  async function expectKept(game) {
    await settle();
    expect([game.save(), localStorage[key]]).to.eql([save, save]);
  }

  for (const more of ['', 'autostart']) {
    it(`when the page later sets the seed that it has ${more}`, async () => {
      const game = await openStored(more);
      game.seed = mid.seed;
      await expectKept(game);
    });
  }

  it('when the page later sets the options that it has', async () => {
    const game = await openStored('autostart');
    for (const [name, value] of Object.entries(mid.options)) {
      if (name in game) game[name] = value;
      await expectKept(game);
    }
  });

  it('when the page sets the seed that was drawn for it', async () => {
    const game = await openBare();
    game.start();
    game.play(move);
    const before = game.save();
    game.seed = savedOf(game).seed;
    expect([game.save(), actionsOf(game)[0]]).to.eql([before, move]);
  });

  it('when a framework sets its key and other options in one go', async () => {
    localStorage[key] = save;
    const game = await openBare();
    Object.assign(game, { persist: 'mine', seed: 'other', rules: 'classic', autostart: true });
    await expectKept(game);
  });

  it('when a save or a record is refused', async () => {
    catchWarnings();
    const game = await openStored();
    game.load('{');
    game.record = '{';
    await expectKept(game);
  });

  it('in storage when the key is changed or removed', async () => {
    for (const persist of ['other', null]) {
      const game = await openStored();
      game.persist = persist;
      game.reset();
      expect(localStorage[key]).to.equal(save);
    }
  });

  describe('behind a record that is set later', () => {
    async function showRecord(record = JSON.stringify(won)) {
      const game = await openStored();
      game.record = record;
      await settle();
      expect([game.save(), localStorage[key]]).to.eql([record, save]);
      return game;
    }

    const WAYS_BACK = {
      'the record is removed': (game) => (game.record = null),
      'the page calls start()': (game) => game.start(),
      'one record follows another and is removed': async (game) => {
        game.record = shortened(won);
        await settle();
        game.record = null;
      },
    };
    for (const [when, goBack] of Object.entries(WAYS_BACK)) {
      it(`and brings it back when ${when}`, async () => {
        const game = await showRecord();
        await goBack(game);
        await expectKept(game);
      });
    }

    it('and brings it back on a reload', async () => {
      await expectKept(await reload(await showRecord()));
    });

    it('and brings it back without persist too', async () => {
      const game = await open();
      begin(game, move);
      game.record = JSON.stringify(won);
      expect(game.status).to.equal('won');
      game.record = null;
      expect(actionsOf(game)).to.eql([move]);
    });

    it('while the visitor plays on from that record', async () => {
      const game = await showRecord(shortened(won));
      game.resume();
      game.play(won.actions.at(-1));
      expect([game.status, localStorage[key]]).to.eql(['won', save]);
    });

    for (const label of ['New game', 'Quit', 'Play again']) {
      it(`and goes back to it if the player says no to "${label}"`, async () => {
        const game = await showRecord();
        const quits = eventsOf(game, 'game-quit');
        await chooseInMenu(game, label);
        expect(localStorage[key]).to.equal(save);
        await click(part(game, 'cancel'));
        await expectKept(game);
        expect(quits).to.eql([]);
      });

      it(`until the player says yes to "${label}"`, async () => {
        const game = await showRecord();
        await chooseInMenu(game, label);
        await click(part(game, 'confirm'));
        expect(game.status).to.equal(label === 'Play again' ? 'running' : 'idle');
        game.record = null;
        expect([actionsOf(game), actionsOf(await reload(game))]).to.eql([[], []]);
      });
    }
  });

  it('over a record in the markup', async () => {
    await expectKept(await openStored(`record='${JSON.stringify(won)}'`));
  });

  describe('when persist is set in the middle of it', () => {
    async function setLate() {
      const game = await open();
      begin(game, move);
      game.persist = 'mine';
      await settle();
      return game;
    }

    it('and stores it', async () => {
      const game = await setLate();
      expect([actionsOf(game), localStorage[key]]).to.eql([[move], game.save()]);
    });

    for (const choice of ['load', 'keep']) {
      it(`and asks if another is stored, and can ${choice}`, async () => {
        localStorage[key] = save;
        const game = await setLate();
        expect([actionsOf(game), localStorage[key]]).to.eql([[move], save]);
        await click(part(game, `stale-${choice}`));
        expect(actionsOf(game)).to.eql(choice === 'load' ? mid.actions : [move]);
        expect(localStorage[key]).to.equal(game.save());
      });
    }

    it('and does not ask if the stored one has no moves', async () => {
      localStorage[key] = JSON.stringify({ ...mid, actions: [] });
      const game = await setLate();
      expect([shows(game, 'dialog'), actionsOf(game)]).to.eql([false, [move]]);
      expect(localStorage[key]).to.equal(game.save());
    });
  });

  describe('until it is discarded for good', () => {
    async function command(game, label) {
      await chooseInMenu(game, label);
      if (kind === MAZE) await click(part(game, 'confirm'));
    }

    const DISCARDS = {
      'reset()': (game) => game.reset(),
      'another seed': (game) => (game.seed = 'another'),
      'another option': (game) => (game[option[0]] = option[1] + 1),
      'New game': (game) => command(game, 'New game'),
      Quit: (game) => command(game, 'Quit'),
      'reset() behind a record': (game) => ((game.record = JSON.stringify(won)), game.reset()),
      ...(kind === POND && { 'the size slider': (game) => slide(field(game, 'Pond size'), 6) }),
    };
    for (const [name, discard] of Object.entries(DISCARDS)) {
      it(`by ${name}`, async () => {
        const game = await openStored();
        await discard(game);
        await settle();
        expect([game.status, localStorage[key]]).to.eql(['idle', undefined]);
        const again = await reload(game);
        expect([again.status, actionsOf(again)]).to.eql(['idle', []]);
      });
    }

    it('by load()', async () => {
      const game = await openStored();
      game.load(JSON.stringify(won));
      expect(savedOf(await reload(game))).to.eql(won);
    });

    it('even while storage is full', async () => {
      const game = await openStored();
      fillStorage();
      game.reset();
      expect((await reload(game)).status).to.equal('idle');
    });
  });
});

describe('the question before a maze is given up', () => {
  const CALLS = {
    'reset()': (game) => game.reset(),
    'load()': (game) => game.load(JSON.stringify(MAZE.mid)),
    'another seed': (game) => (game.seed = 'another'),
  };
  for (const [name, call] of Object.entries(CALLS)) {
    it(`goes with the game that it was about, on ${name}`, async () => {
      const game = await mount(markupOf(MAZE));
      begin(game, MAZE.move);
      await click(part(game, 'new-game'));
      expect(shows(game, 'confirm')).to.equal(true);
      call(game);
      await settle();
      expect(shows(game, 'dialog')).to.equal(false);
    });
  }
});
