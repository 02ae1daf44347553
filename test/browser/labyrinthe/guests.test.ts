// What a page adds to the table: a bot of its own, and a limit on turns.
import { expect } from 'chai';
import { chooseTurn, guessGame } from '../../../src/labyrinthe/core.js';
import '../../../src/labyrinthe/index.js';
import { click, press } from '../support/input.js';
import { bestTurn, maze, N1, untilFirstSeat } from '../support/maze.js';
import { nextFrame, settle } from '../support/page.js';
import {
  actionsOf,
  labelOf,
  part,
  parts,
  shows,
  spoken,
  statusLine,
  textOf,
} from '../support/queries.js';
import { catchWarnings, detailsOf, errorCodesOf } from '../support/stubs.js';
import { elapse } from '../support/time.js';

async function playTurn(game) {
  for (const action of bestTurn(game)) game.play(action);
  await settle();
}

describe('<labyrinthe-game> bot', () => {
  it('plays the custom seat, even if it was set before the element was defined', async () => {
    const answers = [];
    const game = document.implementation.createHTMLDocument().createElement('labyrinthe-game');
    Object.assign(game, { seats: 'human custom', seed: 'key' });
    game.bot = (view) => (answers[answers.length] = chooseTurn(guessGame(view), 'hard'));
    (await maze()).replaceWith(game);
    const codes = errorCodesOf(game);
    await nextFrame();
    game.start();
    for (const action of bestTurn(game)) game.play(action);
    const mine = actionsOf(game);
    await untilFirstSeat(game);
    expect([actionsOf(game), codes]).to.eql([[...mine, ...answers.flat()], []]);
    expect(textOf(parts(game, 'player')[1])).to.contain('Guest bot');
  });

  it('tells the page of a fault, and plays on without troubling the player', async () => {
    const warnings = catchWarnings();
    const game = await maze('seats="human custom" seed="key"');
    const errors = detailsOf(game, 'game-error');
    game.bot = 'greedy';
    game.bot = () => {
      throw new TypeError('Oops');
    };
    game.start();
    await playTurn(game);
    await untilFirstSeat(game);
    expect(errors.map(({ code }) => code)).to.eql(['bad-option', 'bot-threw']);
    expect(warnings[1]).to.contain('TypeError: Oops');
    expect([game.view.turnsPlayed, shows(game, 'notice')]).to.eql([2, false]);
  });
});

describe('<labyrinthe-game> turn-time', () => {
  const countdown = (game) => textOf(part(game, 'countdown'));

  it('counts down, holds behind a menu, warns, and has a bot play that turn only', async () => {
    const game = await maze('seats="human easy" seed="key" turn-time="75" names="Al"');
    expect(shows(game, 'countdown')).to.be.false;
    game.start();
    await settle();
    expect(countdown(game)).to.equal('1:15');
    await click(part(game, 'menu-button'));
    await elapse(100_000);
    await press('Escape');
    await elapse(65_000);
    await settle();
    expect([countdown(game), spoken(game)]).to.eql(['0:10', '10 seconds left in this turn.']);
    expect(labelOf(part(game, 'countdown'))).to.equal('10 seconds left in this turn.');

    await elapse(10_000);
    await settle();
    expect(statusLine(game)).to.equal('Time is up: a bot plays this turn for Al.');
    expect([game.play(N1).error.code, game.hint()]).to.eql(['bot-turn', null]);
    await elapse(1500);
    await untilFirstSeat(game);
    expect([game.view.turnsPlayed, countdown(game)]).to.eql([2, '1:15']);
    await playTurn(game);
    expect(game.view.turnsPlayed).to.equal(3);
  });

  it('turns a secret card down when its owner runs out, and hands the screen on', async () => {
    const game = await maze('seats="human human" targets="secret" seed="key" turn-time="3"');
    game.start();
    await settle();
    await click(part(game, 'reveal'));
    await elapse(3000);
    expect(game.view.players.map(({ cards }) => cards[0])).to.eql([null, null]);
    await elapse(3000);
    await settle();
    expect([game.view.turn, shows(game, 'handover')]).to.eql([1, true]);
  });

  it('falls back to no limit, naming the attribute', async () => {
    const warnings = catchWarnings();
    expect((await maze('turn-time="0"')).turnTime).to.be.null;
    expect(warnings.join()).to.contain('"turn-time"');
  });
});
