import { expect } from 'chai';
import '../../src/index.js';
import { TREASURE_LIST } from '../../src/labyrinthe/view/treasures.js';
import {
  actionsOf,
  choose,
  chooseInMenu,
  field,
  gameOf,
  isDisabled,
  labelOf,
  spoken,
  spyOn,
  statusLine,
  useCleanPage,
} from './access-support.js';
import { arrow, bestTurn, maze, N1, turnByMouse, untilFirstSeat } from './maze-support.js';
import { all, cell, click, heard, part, parts, press, settle, textOf, until } from './support.js';

const topCards = (game) => game.view.players.map(({ cards }) => cards[0]);
const nameOfTarget = (game, seat) => TREASURE_LIST[gameOf(game).players[seat].cards[0]][2];

useCleanPage();

describe('the maze’s set-up form', () => {
  it('starts with one click on its defaults', async () => {
    const game = await maze();
    await click(part(game, 'start'));
    expect([game.status, game.seats]).to.eql(['running', ['human', 'easy', 'easy', 'easy']]);
    expect(parts(game, 'player')).to.have.length(4);
  });

  it('is preset by seats and names', async () => {
    const game = await maze('seats="hard, human" names="Hal, Ada"');
    expect(all(game, '.seat input').map(({ value }) => value)).to.eql(['Hal', 'Ada']);
    expect(all(game, '.seat select').map(({ value }) => value)).to.eql(['Hard bot', 'Human']);
  });

  it('sets the seats, a name, the length and the rules', async () => {
    const game = await maze();
    const starts = heard(game, 'game-start');
    await choose(game, 'Players', '2');
    await choose(game, 'Green', 'Hard bot');
    await choose(game, 'Treasures each', '3');
    await choose(game, 'Rules', 'Junior');
    await click(all(game, 'summary')[0]);
    await choose(game, 'Sliding lines', 'All');
    await click(all(game, '.seat input')[0]);
    await press(...'mr', 'Space', ...'x');
    await click(part(game, 'start'));

    expect(starts[0].options).to.deep.include({
      seats: ['human', 'hard'],
      cards: 3,
      rules: 'junior',
      pushable: 'all',
    });
    expect(statusLine(game)).to.match(/^mr x: /);
  });

  it('shares out the pack again when there are too many players for the length', async () => {
    const game = await maze('seats="human human" cards="12"');
    const errors = heard(game, 'game-error');
    await choose(game, 'Players', '4');
    expect([field(game, 'Treasures each').value, errors]).to.eql(['6', []]);
  });
});

describe('the maze’s bots', () => {
  it('cannot be moved for', async () => {
    const game = await maze('seed="owl" seats="easy human"');
    // However slow the clicks, the bot is still to play when they arrive.
    game.actor.subscribe(({ context }) => context.watched && game.actor.send({ type: 'hide' }));
    const played = heard(game, 'game-action');
    await click(part(game, 'start'));
    expect(statusLine(game)).to.equal('Yellow is playing…');
    const controls = ['spare', 'rotate-left', 'arrow-N1', 'stay', 'hint'].map((name) =>
      part(game, name),
    );
    expect(controls.every(isDisabled)).to.be.true;
    for (const control of [...controls, cell(game, [0, 0])]) await click(control);
    await press('r', 'ArrowRight', 'Enter');
    expect([game.play(N1).error.code, game.hint(), played]).to.eql(['bot-turn', null, []]);
  });

  it('play a whole game alone', async () => {
    const game = await maze(
      'seed="owl" seats="hard easy" rules="junior" cards="1" speed="fast" autostart',
    );
    await new Promise((resolve) => game.addEventListener('game-end', resolve));
    await settle();
    expect(game.status).to.equal('won');
    expect(textOf(part(game, 'end-screen'))).to.include(
      `${['Yellow', 'Green'][game.view.winner]} wins!`,
    );
  });

  it('take a second and a half a turn, or the time that the speed control says', async () => {
    const game = await maze('seed="owl" seats="easy easy"');
    const timers = spyOn(window, 'setTimeout');
    const waits = (delay) => timers.filter(({ given }) => given[1] === delay).length;
    game.start();
    await until(() => waits(750) >= 2);
    const actions = actionsOf(game);
    await choose(game, 'Bots’ speed', 'Fast');
    await until(() => waits(200));
    expect(actionsOf(game).slice(0, actions.length)).to.eql(actions);
  });

  it('wait while the game is paused from the menu', async () => {
    const game = await maze('seed="owl" seats="easy easy" speed="fast" autostart');
    await chooseInMenu(game, 'Pause');
    const { length } = actionsOf(game);
    expect([game.status, statusLine(game)]).to.eql(['paused', 'Paused']);
    await click(part(game, 'resume'));
    await until(() => actionsOf(game).length > length);
  });
});

describe('secret targets', () => {
  /** Everything drawn and said outside the tiles, which name their own treasures. */
  const besideBoard = (game) =>
    [...all(game, '.task, .panel, .status, [aria-live]')].map(({ outerHTML }) => outerHTML).join();

  it('show a lone human their own treasure only', async () => {
    const game = await maze(
      'seed="owl" seats="human easy" targets="secret" speed="fast" autostart',
    );
    expect(topCards(game)).to.eql([gameOf(game).players[0].cards[0], null]);
    expect(game.view.players[0].cards.slice(1)).to.eql(Array(11).fill(null));
    expect(labelOf(part(game, 'target'))).to.include(nameOfTarget(game, 0));
    expect(parts(game, 'reveal')).to.have.length(0);

    const secret = nameOfTarget(game, 1);
    for (const action of bestTurn(game)) game.play(action);
    await game.updateComplete;
    expect(game.view.turn).to.equal(1);
    expect(all(game, '.wanted')).to.have.length(0);
    expect(besideBoard(game)).not.to.include(secret);
    await untilFirstSeat(game);
  });

  it('draw and say the same whatever the hidden cards are', async () => {
    const markup = 'seed="owl" seats="human human" targets="secret"';
    const games = [await maze(markup), await maze(markup)];
    games.forEach((game, index) => {
      const { context } = game.actor.getSnapshot();
      const players = context.game.players.map((player) => ({
        ...player,
        cards: index ? player.cards.toReversed() : player.cards,
      }));
      game.actor.send({ type: 'load', match: { ...context, game: { ...context.game, players } } });
    });
    for (const action of [{ type: 'rotate', by: 1 }, N1, { type: 'end' }]) {
      for (const game of games) game.play(action);
      await Promise.all(games.map((game) => game.updateComplete));
      expect(games[0].shadowRoot.innerHTML).to.equal(games[1].shadowRoot.innerHTML);
      expect(games[0].view).to.eql(games[1].view);
    }
    expect(nameOfTarget(games[0], 0)).not.to.equal(nameOfTarget(games[1], 0));
    expect(JSON.stringify(games[0].view)).not.to.include('owl');
  });

  it('open for the player who asks, and close at the end of the turn', async () => {
    const game = await maze('seed="owl" seats="human human" targets="secret" autostart');
    expect(topCards(game)).to.eql([null, null]);
    await click(part(game, 'reveal'));
    expect(topCards(game)).to.eql([gameOf(game).players[0].cards[0], null]);
    expect(textOf(part(game, 'reveal'))).to.equal(nameOfTarget(game, 0));
    expect(spoken(game)).to.include('Target: Row');
    expect(parts(game, 'target')).to.have.length(1);

    await turnByMouse(game);
    expect(topCards(game)).to.eql([null, null]);
    expect(textOf(part(game, 'reveal'))).to.equal('Show my treasure');
    expect(all(game, '.wanted')).to.have.length(0);
    expect(spoken(game)).not.to.include('Target');
  });

  it('close on a second click, and on an undo', async () => {
    const game = await maze('seed="owl" seats="human human" targets="secret" autostart');
    await click(part(game, 'reveal'));
    await press('Enter');
    expect(topCards(game)).to.eql([null, null]);
    await click(arrow(game, N1));
    await click(part(game, 'reveal'));
    await click(part(game, 'undo'));
    expect(topCards(game)).to.eql([null, null]);
  });
});
