import { expect } from 'chai';
import '../../../src/index.js';
import { art } from '../support/drawing.js';
import { choose, chooseInMenu, click, press } from '../support/input.js';
import { arrow, bestTurn, maze, N1, treasureName, turnByMouse } from '../support/maze.js';
import { SIDE_BY_SIDE } from '../support/page.js';
import {
  actionsOf,
  all,
  cell,
  field,
  focused,
  gameOf,
  isDisabled,
  labelOf,
  part,
  parts,
  spoken,
  statusLine,
  textOf,
} from '../support/queries.js';
import { detailsOf } from '../support/stubs.js';
import { elapse, elapseUntil, finishThinking } from '../support/time.js';

const topCards = (game) => game.view.players.map(({ cards }) => cards[0]);
const nameOfTarget = (game, seat) => treasureName(gameOf(game).players[seat].cards[0]);
const nameFields = (game) => all(game, '[part~="set-up"] input[type=text]');

describe('the maze’s set-up form', () => {
  it('starts with one click on its defaults', async () => {
    const game = await maze();
    await click(part(game, 'start'));
    expect([game.status, game.seats]).to.eql(['running', ['human', 'easy', 'easy', 'easy']]);
    expect(parts(game, 'player')).to.have.length(4);
  });

  it('is preset by seats and names', async () => {
    const game = await maze('seats="hard, human" names="Hal, Ada"');
    expect(nameFields(game).map(({ value }) => value)).to.eql(['Hal', 'Ada']);
    expect(['Yellow', 'Green'].map((seat) => field(game, seat).value)).to.eql([
      'Hard bot',
      'Human',
    ]);
  });

  it('sets the seats, a name, the length and the rules', async () => {
    const game = await maze();
    const starts = detailsOf(game, 'game-start');
    await choose(game, 'Players', '2');
    await choose(game, 'Green', 'Hard bot');
    await choose(game, 'Treasures each', '3');
    await choose(game, 'Rules', 'Junior');
    await click(all(game, 'summary')[0]);
    await choose(game, 'Sliding lines', 'All');
    await click(nameFields(game)[0]);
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
    const errors = detailsOf(game, 'game-error');
    await choose(game, 'Players', '4');
    expect([field(game, 'Treasures each').value, errors]).to.eql(['6', []]);
  });
});

describe('the maze’s bots', () => {
  it('cannot be moved for', async () => {
    const game = await maze('seed="owl" seats="easy human"');
    await click(part(game, 'start'));
    await finishThinking();
    const played = detailsOf(game, 'game-action');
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
    part(game, 'board').focus();
    await elapseUntil(() => game.status !== 'running');
    expect(game.status).to.equal('won');
    expect(textOf(part(game, 'end-screen'))).to.include(
      `${['Yellow', 'Green'][game.view.winner]} wins!`,
    );
    expect(focused(game) === part(game, 'play-again')).to.be.true;
  });

  it('take a second and a half a turn, or the time that the speed control says', async () => {
    const game = await maze('seed="owl" seats="easy easy" autostart');
    const pushes = () => actionsOf(game).filter(({ type }) => type === 'push').length;
    await elapse(749);
    expect(pushes()).to.equal(0);
    await elapse(1);
    expect(pushes()).to.equal(1);
    // A bot that is walled in has no move to wait for, so its turn is half as long.
    await elapse(15_000);
    expect(pushes()).to.be.within(11, 21);

    const [actions, before] = [actionsOf(game), pushes()];
    await choose(game, 'Bots’ speed', 'Fast');
    await elapse(8750);
    expect(pushes() - before).to.be.within(20, 44);
    expect(actionsOf(game).slice(0, actions.length)).to.eql(actions);
  });

  it('wait while the game is paused from the menu', async () => {
    const game = await maze('seed="owl" seats="easy easy" speed="fast" autostart');
    await chooseInMenu(game, 'Pause');
    const { length } = actionsOf(game);
    await elapse(5000);
    expect([game.status, statusLine(game), actionsOf(game).length]).to.eql([
      'paused',
      'Paused',
      length,
    ]);
    await click(part(game, 'resume'));
    await elapse(1000);
    expect(actionsOf(game).length).to.be.above(length);
  });
});

describe('secret targets', () => {
  /** Everything drawn and said outside the tiles, which name their own treasures. */
  const besideBoard = (game) =>
    [part(game, 'board'), part(game, 'spare')].reduce(
      (markup, { outerHTML }) => markup.replace(outerHTML, ''),
      part(game, 'frame').outerHTML,
    );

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
    expect(art(game, 'wanted')).to.have.length(0);
    expect(besideBoard(game)).not.to.include(secret);
  });

  it('draw and say the same whatever the hidden cards are', async () => {
    const markup = `seed="owl" seats="human human" targets="secret" ${SIDE_BY_SIDE}`;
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
    expect(art(game, 'wanted')).to.have.length(0);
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
