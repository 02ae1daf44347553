// The daily is today's, with the page's options.
import { expect } from 'chai';
import { newPuzzle } from '../../../src/labyrinthe/core.js';
import { begin, describeBoth, storageKeyOf } from '../support/both-games.js';
import { click, slide } from '../support/input.js';
import { maze, N1, playToEnd } from '../support/maze.js';
import { reload, settle } from '../support/page.js';
import { pond, tick } from '../support/pond.js';
import { field, part, parts, savedOf } from '../support/queries.js';
import { setToday } from '../support/time.js';

const [TODAY, TOMORROW] = ['2031-03-09', '2031-03-10'];

beforeEach(() => setToday(TODAY));

describeBoth('daily', ({ kind, open, move, mid, won }) => {
  const key = storageKeyOf(kind, 'daily');
  const openDaily = (more = '') => open(`seed="daily" persist="daily" ${more}`);

  const GIVING_WAY = { 'is finished': won, 'has no moves': { ...mid, actions: [] } };
  for (const [state, earlier] of Object.entries(GIVING_WAY)) {
    it(`is today’s, with the page’s options, when the stored game ${state}`, async () => {
      const fresh = await open('seed="daily"');
      localStorage[key] = JSON.stringify(earlier);
      const game = await openDaily();
      expect([game.status, game.save()]).to.eql(['idle', fresh.save()]);
      expect([savedOf(game).seed, game.rules]).to.eql([TODAY, 'classic']);
    });
  }

  it('starts by itself with autostart when an earlier game has given way', async () => {
    localStorage[key] = JSON.stringify(won);
    const game = await openDaily('autostart');
    expect([game.status, savedOf(game).seed]).to.eql(['running', TODAY]);
  });

  it('lets an earlier day’s be finished, and is today’s after it', async () => {
    const game = await openDaily();
    begin(game, move);
    const begun = game.save();
    setToday(TOMORROW);
    const again = await reload(game);
    expect(again.save()).to.equal(begun);
    again.reset();
    expect(savedOf(again).seed).to.equal(TOMORROW);
  });

  it('is the new day’s in a page left open overnight', async () => {
    const game = await openDaily();
    setToday(TOMORROW);
    await click(part(game, 'start'));
    expect([game.status, savedOf(game).seed]).to.eql(['running', TOMORROW]);
  });

  it('is not interrupted by midnight, or by the page setting it again', async () => {
    const game = await openDaily();
    begin(game, move);
    const begun = game.save();
    setToday(TOMORROW);
    game.seed = 'daily';
    game.start();
    expect(game.save()).to.equal(begun);
  });
});

describe('the daily pond', () => {
  it('stays lost for the day, and has the page’s size tomorrow', async () => {
    const game = await pond('seed="daily" size="8" persist="daily"');
    await slide(field(game, 'Pond size'), 12);
    game.start();
    await tick(game, 60);
    const again = await reload(game);
    expect([again.status, again.size]).to.eql(['lost', 12]);

    setToday(TOMORROW);
    const next = await reload(again);
    expect([next.status, next.size, parts(next, 'cell').length]).to.eql(['idle', 8, 64]);
    expect(savedOf(next).seed).to.equal(TOMORROW);
  });
});

describe('the daily puzzle', () => {
  const openDaily = () => maze('seed="daily" puzzle="1" persist="daily"');
  const boardOf = (game) => JSON.stringify(game.view.board);
  const dailyBoard = (seed) => JSON.stringify(newPuzzle({ seed, par: 1 }).board);

  async function solved() {
    const game = await openDaily();
    game.start();
    await playToEnd(game);
    return game;
  }

  async function next(game) {
    game.start();
    await settle();
    await click(parts(game, 'next').at(-1));
    return boardOf(game);
  }

  it('stays solved for the day, and is another tomorrow', async () => {
    const again = await reload(await solved());
    expect(again.status).to.equal('won');
    setToday(TOMORROW);
    const later = await reload(again);
    expect([later.status, boardOf(later)]).to.eql(['idle', dailyBoard(TOMORROW)]);
  });

  it('stays missed for the day', async () => {
    const game = await openDaily();
    begin(game, N1);
    game.play({ type: 'end' });
    expect([game.status, (await reload(game)).status]).to.eql(['lost', 'lost']);
  });

  for (const actions of [[], [N1]]) {
    it(`replaces tomorrow a practice puzzle left after ${actions.length} moves`, async () => {
      const game = await openDaily();
      await next(game);
      for (const action of actions) game.play(action);
      const practice = game.save();
      const again = await reload(game);
      expect(again.save()).to.equal(practice);

      setToday(TOMORROW);
      const later = await reload(again);
      expect([later.status, boardOf(later)]).to.eql(['idle', dailyBoard(TOMORROW)]);
    });
  }

  it('replaces tomorrow a practice puzzle that was tried again', async () => {
    const game = await openDaily();
    await next(game);
    await click(part(game, 'retry'));
    game.play(N1);
    setToday(TOMORROW);
    expect(boardOf(await reload(game))).to.equal(dailyBoard(TOMORROW));
  });

  it('leads to a new practice puzzle after each reload', async () => {
    let game = await openDaily();
    const boards = [boardOf(game)];
    for (let count = 0; count < 3; count++) {
      boards.push(await next(game));
      game = await reload(game);
    }
    expect(new Set(boards).size).to.equal(4);
  });

  it('comes back on reset(), and leads to the first practice puzzle again', async () => {
    const game = await openDaily();
    const first = await next(game);
    await next(game);
    game.reset();
    expect(boardOf(game)).to.equal(dailyBoard(TODAY));
    expect(await next(game)).to.equal(first);
  });
});
