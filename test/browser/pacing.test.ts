// A start, a tick and a bot's action are drawn over several frames. Nothing may be left behind.
import { expect } from 'chai';
import '../../src/index.js';
import { fakeKey, focused, statusLine, useCleanPage } from './access-support.js';
import { maze } from './maze-support.js';
import { pond, startedPond, stopTime, tick } from './pond-support.js';
import { all, click, part, parts, settle, textOf, until } from './support.js';

async function expectUpToDate(game) {
  const drawing = () => all(game, '.status, .hud, .panel, .cell').map((one) => one.outerHTML);
  await settle();
  const drawn = drawing();
  game.requestUpdate();
  await game.updateComplete;
  expect(drawn).to.eql(drawing());
}

useCleanPage();

describe('a pond drawn over several frames', () => {
  it('shows the frog’s death at once, then the end screen with the focus', async () => {
    const game = await startedPond('seed="reed"');
    await tick(game, 59);
    game.actor.send({ type: 'tick' });
    await game.updateComplete;
    expect(game.status).to.equal('lost');
    expect(all(game, '.frame')[0].dataset.status).to.equal('lost');
    expect(part(game, 'end-screen')).to.equal(undefined);
    await settle();
    expect(focused(game)).to.equal(part(game, 'play-again'));
  });

  it('catches up after a start and after a tick', async () => {
    const game = stopTime(await pond('seed="reed" size="20"'));
    game.start();
    await expectUpToDate(game);
    game.actor.send({ type: 'tick' });
    await expectUpToDate(game);
  });

  it('draws a pause that follows a start at once', async () => {
    const game = await pond();
    const idle = statusLine(game);
    game.start();
    game.pause();
    await game.updateComplete;
    const paused = statusLine(game);
    expect(paused).not.to.equal(idle);
    await settle();
    expect(statusLine(game)).to.equal(paused);
  });

  it('draws every row at once when a start comes with another size', async () => {
    const game = stopTime(await pond());
    game.size = 12;
    game.start();
    await game.updateComplete;
    expect(parts(game, 'cell')).to.have.length(144);
  });
});

describe('a maze drawn over several frames', () => {
  it('gets its set-up form, then its players and squares', async () => {
    const game = await maze('seats="human human human"');
    expect(all(game, '.panel select')).not.to.be.empty;
    await click(part(game, 'start'));
    expect(parts(game, 'player')).to.have.length(3);
    expect(parts(game, 'cell')).to.have.length(49);
    await expectUpToDate(game);
  });

  it('takes a key that comes before the arrows are drawn', async () => {
    const game = await maze('seats="human human"');
    part(game, 'start').focus();
    game.start();
    await game.updateComplete;
    fakeKey(game, { key: 'ArrowUp' });
    await game.updateComplete;
    expect(focused(game).part.contains('arrow')).to.be.true;
  });

  it('draws a save loaded just after a start at once', async () => {
    const save = (await maze('seats="human human human" autostart')).save();
    const game = await maze('seats="human human"');
    game.start();
    game.load(save);
    await game.updateComplete;
    expect(parts(game, 'player')).to.have.length(3);
  });

  it('ends a game of bots with the end screen, which takes the focus', async () => {
    const game = await maze('seed="reed" seats="hard hard" cards="1" speed="fast"');
    await click(part(game, 'start'));
    await until(() => game.status !== 'running');
    await expectUpToDate(game);
    expect(textOf(part(game, 'end-screen'))).to.contain('wins');
    expect(focused(game)).to.equal(part(game, 'play-again'));
  });
});
