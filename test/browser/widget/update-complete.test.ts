// `await game.updateComplete` means that everything is drawn: nothing is left for a later frame.
import { expect } from 'chai';
import { begin, describeBoth, finish, markupOf } from '../support/both-games.js';
import { drawnMaze, drawnPond, markupIn } from '../support/drawing.js';
import { click, fakeKey } from '../support/input.js';
import { maze } from '../support/maze.js';
import { nextFrame } from '../support/page.js';
import { field, focused, part, parts, shows, statusLine } from '../support/queries.js';
import { elapseUntil } from '../support/time.js';

/** Checks the board as soon as the update is complete, and that no later frame adds to it. */
async function expectDrawn(game) {
  await game.updateComplete;
  const drawn = markupIn(game);
  const { pond: pads, board } = game.view;
  expect(parts(game, 'cell').length).to.equal((pads ?? board).length ** 2);
  if (pads) expect(drawnPond(game)).to.eql(pads);
  else
    expect(
      drawnMaze(game)
        .flat()
        .map(({ open }) => open),
    ).to.eql(board.flat().map(({ open }) => open));
  await nextFrame();
  await nextFrame();
  expect(markupIn(game)).to.equal(drawn);
}

describeBoth('by updateComplete', ({ kind, tag, open, move, mid, won, option: [name, value] }) => {
  it('has drawn its board, its form and its start screen for the first time', async () => {
    const box = (await open()).parentElement;
    box.innerHTML = markupOf(kind);
    const game = box.querySelector(tag);
    await game.updateComplete;
    expect(['start', 'set-up', 'toolbar'].filter((one) => !shows(game, one))).to.eql([]);
    expect(statusLine(game)).not.to.equal('');
    await expectDrawn(game);
  });

  const CHANGES = {
    'a start': (game) => game.start(),
    'a move': (game) => begin(game, move),
    'a start with another option': (game) => ((game[name] = value), game.start()),
    'a pause that follows a start': (game) => (game.start(), game.pause()),
    'a load that follows a start': (game) => (game.start(), game.load(JSON.stringify(mid))),
    'a reset': (game) => (begin(game, move), game.reset()),
    'a change of language': (game) => (game.start(), (game.lang = 'fr')),
  };
  for (const [what, change] of Object.entries(CHANGES)) {
    it(`has drawn ${what}`, async () => {
      const game = await open();
      change(game);
      await expectDrawn(game);
    });
  }

  it('has drawn the end screen, and given it the focus', async () => {
    const game = await open();
    await click(part(game, 'start'));
    finish(game, won);
    await game.updateComplete;
    expect(focused(game)?.getAttribute('part')).to.include('play-again');
    await expectDrawn(game);
  });

  it('has drawn an action that the clock or a bot played', async () => {
    const game = await open(`${kind.selfPlaying} autostart`);
    const checks = [];
    game.addEventListener('game-action', ({ detail }) => {
      if (detail.action.type !== 'rotate') checks.push(expectDrawn(game));
    });
    await elapseUntil(() => checks[0]);
    await checks[0];
  });
});

describe('a maze, by updateComplete,', () => {
  it('has drawn the options that are folded away', async () => {
    const game = await maze();
    part(game, 'options').click();
    await game.updateComplete;
    expect(field(game, 'Sliding lines').options).to.have.length(2);
  });

  it('has drawn its players and arrows, which take a key at once', async () => {
    const game = await maze('seats="human human human"');
    part(game, 'start').focus();
    game.start();
    await game.updateComplete;
    expect([parts(game, 'player').length, parts(game, 'arrow').length]).to.eql([3, 12]);
    fakeKey(game, { key: 'ArrowUp' });
    await game.updateComplete;
    expect(focused(game).part.contains('arrow')).to.be.true;
  });
});
