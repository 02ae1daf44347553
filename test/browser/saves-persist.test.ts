// Here a new element under the same key stands for a reload. test/package reloads real pages.
import { expect } from 'chai';
import RELEASE_1 from '../saves/storage/release-1.json';
import {
  actionsOf,
  begin,
  describeBoth,
  finish,
  MAZE,
  markupOf,
  overhear,
  POND,
  replace,
  shows,
} from './guest-support.js';
import { click, mount, part, settle, textOf, unmount, until } from './support.js';

const stored = () => ({ ...localStorage });
const codesOf = (events) => events.map(({ detail }) => detail.code);

describeBoth('persist', ({ open, move, mid, won, loadedStatus }) => {
  const slot = (index) => `pond-and-maze/${mid.game}/game/${index}/Mine`;
  const openKept = (more = '') => open(`persist=" Mine " ${more}`);

  it('is needed for storage to be touched at all', async () => {
    const calls = [];
    for (const name of ['getItem', 'setItem', 'removeItem']) {
      replace(Storage.prototype, name, () => void calls.push(name));
    }
    const game = await open();
    finish(game, won);
    await settle();
    game.reset();
    expect(calls).to.deep.equal([]);
  });

  it('has stored an action by the time the page hears of it', async () => {
    const game = await openKept();
    let then;
    game.addEventListener('game-action', () => (then = stored()));
    begin(game, move);
    expect(then).to.deep.equal({ [slot(0)]: game.save() });
  });

  for (const more of ['', 'autostart']) {
    it(`brings the game back ${more && `in spite of ${more} `}with no new start`, async () => {
      begin(await openKept(more), move);
      unmount();
      const starts = overhear(document, 'game-start');
      const game = await openKept(more);
      expect([game.status, actionsOf(game), starts]).to.deep.equal([loadedStatus, [move], []]);
    });
  }

  it('brings a finished game back without ending it again', async () => {
    finish(await openKept(), won);
    const ends = overhear(document, 'game-end');
    expect([(await openKept()).status, ends]).to.deep.equal(['won', []]);
  });

  it('gives way to today’s game only when an earlier day’s is finished', async () => {
    localStorage[slot(0)] = JSON.stringify(mid);
    expect((await openKept('seed="daily"')).status).to.equal(loadedStatus);
    localStorage[slot(0)] = JSON.stringify(won);
    expect((await openKept('seed="daily"')).status).to.equal('idle');
  });

  it('forgets a game that was reset, and keeps other keys apart', async () => {
    const game = await openKept();
    begin(game, move);
    expect((await open('persist="mine"')).status).to.equal('idle');
    game.reset();
    expect(stored()).to.deep.equal({});
  });

  for (const choice of ['load', 'keep']) {
    it(`asks before writing over another tab’s progress, and can ${choice}`, async () => {
      const game = await openKept();
      game.start();
      localStorage[slot(0)] = JSON.stringify(mid);
      game.play(move);
      game.resume();
      await settle();
      expect([game.status, JSON.parse(localStorage[slot(0)])]).to.deep.equal(['paused', mid]);
      await click(part(game, `stale-${choice}`));
      expect(actionsOf(game)).to.deep.equal(choice === 'load' ? mid.actions : [move]);
      expect([localStorage[slot(0)], shows(game, 'dialog')]).to.deep.equal([game.save(), false]);
    });
  }

  it('does not let a stale tab’s reset erase another tab’s progress', async () => {
    const game = await openKept();
    game.start();
    localStorage[slot(0)] = JSON.stringify(mid);
    game.reset();
    begin(game, move);
    expect(JSON.parse(localStorage[slot(0)])).to.deep.equal(mid);
  });

  for (const [state, methods] of Object.entries({
    full: ['setItem'],
    blocked: ['getItem', 'setItem', 'removeItem'],
  })) {
    it(`reports ${state} storage once, and plays on`, async () => {
      for (const name of methods) {
        replace(Storage.prototype, name, () => {
          throw new DOMException(state);
        });
      }
      const errors = overhear(document, 'game-error');
      const game = await openKept();
      begin(game, move);
      game.reset();
      finish(game, won);
      await settle();
      expect([game.status, codesOf(errors)]).to.deep.equal(['won', ['storage-failed']]);
      expect(textOf(part(game, 'notice'))).to.include('not being kept');
    });
  }

  for (const [cause, text] of Object.entries({
    'not JSON': '',
    'cut short': '{"format":1,"ga',
    'newer format': '{"format":2}',
  })) {
    it(`keeps aside stored data refused as "${cause}", and goes on beside it`, async () => {
      localStorage[slot(0)] = text;
      const errors = overhear(document, 'game-error');
      const game = await openKept();
      expect(textOf(part(game, 'notice'))).to.include(cause);
      begin(game, move);
      game.reset();
      begin(game, move);
      expect(actionsOf(await openKept())).to.deep.equal([move]);
      expect(stored()).to.deep.equal({ [slot(0)]: text, [slot(1)]: game.save() });
      expect(codesOf(errors)).to.deep.equal(['storage-unreadable']);
    });
  }

  it('does not write over a newer format that another tab stores meanwhile', async () => {
    const game = await openKept();
    game.start();
    localStorage[slot(0)] = '{"format":2}';
    game.play(move);
    expect(stored()).to.deep.equal({ [slot(0)]: '{"format":2}', [slot(1)]: game.save() });
  });
});

describe('persist', () => {
  const openBoth = async () => [
    await mount(markupOf(POND, 'persist="home"')),
    await mount(markupOf(MAZE, 'persist="home"')),
  ];

  it('stores both games under one key as release 1 did', async () => {
    const [pond, maze] = await openBoth();
    finish(pond, POND.won);
    maze.load(JSON.stringify(MAZE.mid));
    expect(stored()).to.deep.equal(RELEASE_1);
  });

  it('opens the games and the best score that release 1 stored', async () => {
    Object.assign(localStorage, RELEASE_1);
    const [pond, maze] = await openBoth();
    expect([pond, maze].map(actionsOf)).to.deep.equal([POND.won.actions, MAZE.mid.actions]);
    expect(textOf(part(pond, 'best'))).to.include(pond.view.secondsLeft);
    expect(stored()).to.deep.equal(RELEASE_1);
  });

  it('never writes over a best score that it cannot read', async () => {
    const key = Object.keys(RELEASE_1).find((name) => name.includes('/best-'));
    localStorage[key] = '{"format":2}';
    finish((await openBoth())[0], POND.won);
    expect(localStorage[key]).to.equal('{"format":2}');
    expect(Object.values(localStorage)).to.include(RELEASE_1[key]);
  });

  it('lets a bot that was thinking play the same turn', async () => {
    const markup = `<labyrinthe-game persist="bot" seed="owl" seats="human medium" speed="fast">`;
    const turnOfBot = async (game) => {
      await until(() => game.view.turn === 0);
      return actionsOf(game);
    };
    const game = await mount(markup);
    begin(game, MAZE.move);
    game.play({ type: 'end' });
    const whileThinking = stored();
    const uninterrupted = await turnOfBot(game);
    unmount();
    Object.assign(localStorage, whileThinking);
    expect(await turnOfBot(await mount(markup))).to.deep.equal(uninterrupted);
  });
});
