// A save holds at most 50,000 actions. A game that gets there says so, and does not just stop.
import { expect } from 'chai';
import '../../../src/index.js';
import { isWalledIn } from '../../../src/labyrinthe/rules/apply.js';
import { click } from '../support/input.js';
import { arrow, maze, N1, positionAfter, seedWhere } from '../support/maze.js';
import { settle } from '../support/page.js';
import { pond, seedWith, tick } from '../support/pond.js';
import { part, savedOf, shows, statusLine, textOf } from '../support/queries.js';
import { errorCodesOf } from '../support/stubs.js';
import { elapse } from '../support/time.js';

const LIMIT = 50_000;

/** Loads the game in hand again, with some actions repeated until only `room` more fit. */
function fillUp(game, actions, room) {
  const filler = Array.from({ length: LIMIT - room }, (_, at) => actions[at % actions.length]);
  expect(game.load(JSON.stringify({ ...savedOf(game), actions: filler }))).to.eql({ ok: true });
  game.resume();
}

async function expectToSaySo(game, errors) {
  await elapse(20_000);
  expect([game.status, errors]).to.eql(['paused', ['too-many-actions']]);
  expect(textOf(part(game, 'notice'))).to.include('50,000');

  game.resume();
  await elapse(20_000);
  expect([game.status, shows(game, 'notice')]).to.eql(['paused', true]);
  expect(game.load(game.save())).to.eql({ ok: true });

  game.reset();
  game.start();
  await settle();
  expect(game.status).to.equal('running');
}

describe('at the limit of actions', () => {
  const HOPS = [...'NS'].map((to) => ({ type: 'hop', to }));
  const TURNS = [1, -1].map((by) => ({ type: 'rotate', by }));
  const seed = seedWhere({ players: 2 }, (game) => !isWalledIn(positionAfter(game, [N1])));

  it('the frog’s clock pauses, with a notice and an error', async () => {
    const game = await pond(`seed="${seedWith('plain')}"`);
    const errors = errorCodesOf(game);
    fillUp(game, HOPS, 4);
    await expectToSaySo(game, errors);
  });

  it('a hop is refused in time for the clock to run out', async () => {
    const game = await pond(`seed="${seedWith('plain')}"`);
    fillUp(game, HOPS, 60);
    expect(game.play(HOPS[0]).error.code).to.equal('too-many-actions');
    await tick(game, 60);
    expect([game.status, game.view.outcome]).to.eql(['lost', 'timeout']);
  });

  it('a bot’s turn pauses, with a notice and an error', async () => {
    const game = await maze(`seed="${seed}" seats="human easy"`);
    const errors = errorCodesOf(game);
    fillUp(game, TURNS, 2);
    game.play(N1);
    game.play({ type: 'end' });
    await settle();
    expect(statusLine(game)).not.to.include('is playing');
    await expectToSaySo(game, errors);
  });

  it('a person’s move is refused with the reason', async () => {
    const game = await maze(`seed="${seed}" seats="human human"`);
    fillUp(game, TURNS, 0);
    await settle();
    expect(game.play(N1).ok).to.equal(false);
    await click(arrow(game, N1));
    expect(textOf(part(game, 'frame'))).to.include('50,000');
  });
});
