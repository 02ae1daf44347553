import { expect } from 'chai';
import { begin, describeBoth, finish, markupOf, shortened } from '../support/both-games.js';
import { chooseInMenu, click } from '../support/input.js';
import { mount, settle } from '../support/page.js';
import { actionsOf, part, savedOf, shows } from '../support/queries.js';
import { detailsOf, eventsOf } from '../support/stubs.js';

const EVENTS = ['game-start', 'game-action', 'game-end', 'game-quit', 'game-error'];
const typesOf = (events) => events.map(({ type }) => type);

describeBoth('methods', ({ open, move, won }) => {
  it('leave status and view current as soon as they return', async () => {
    const game = await open();
    const statusAfter = (method) => (game[method](), game.status);
    expect(['pause', 'resume', 'start', 'pause', 'start', 'resume'].map(statusAfter)).to.deep.equal(
      ['idle', 'idle', 'running', 'paused', 'paused', 'running'],
    );
    const before = game.view;
    expect(game.play(move)).to.deep.equal({ ok: true });
    expect(game.view).not.to.deep.equal(before);
    expect(['reset', 'start'].map(statusAfter)).to.deep.equal(['idle', 'running']);
    expect(game.view).to.deep.equal(before);
  });

  it('say why an action is refused, and change nothing', async () => {
    const game = await open();
    const events = eventsOf(game, 'game-action', 'game-error');
    const refusal = (action) => game.play(action).error.code;
    expect(refusal(move)).to.equal('not-started');
    game.start();
    for (const action of [undefined, null, 'N', {}, { type: 'start' }]) {
      expect(refusal(action)).to.equal('bad-action');
    }
    expect(game.play({ type: 'tick' }).ok).to.equal(false);
    game.pause();
    expect(refusal(move)).to.equal('paused');
    expect(actionsOf(game)).to.deep.equal([]);
    game.load(JSON.stringify(won));
    expect(refusal(move)).to.equal('game-over');
    expect(events).to.deep.equal([]);
  });

  it('start a new game after the end', async () => {
    const game = await open();
    finish(game, won);
    expect(game.status).to.equal('won');
    game.start();
    expect([game.status, actionsOf(game)]).to.deep.equal(['running', []]);
  });

  it('hand out copies, with no generator or seed in the view', async () => {
    const game = await open();
    const spoil = (value) => {
      for (const key of Object.keys(value ?? {})) {
        if (typeof value[key] === 'object') spoil(value[key]);
        value[key] = 'spoilt';
      }
    };
    for (const type of EVENTS) game.addEventListener(type, ({ detail }) => spoil(detail));
    const action = { ...move };
    begin(game, action);
    spoil(action);
    spoil(game.view);
    expect(game.save() + JSON.stringify(game.view)).not.to.include('spoilt');
    expect(game.view).not.to.have.any.keys('random', 'seed');
  });

  it('keep one actor, whose steps a late inspector hears', async () => {
    const game = await open();
    const { actor } = game;
    game.start();
    const seen = [];
    game.inspect = (event) => seen.push(event);
    game.play(move);
    game.reset();
    expect(game.actor === actor).to.equal(true);
    const own = seen.filter(({ actorRef }) => actorRef === actor);
    expect(own[0].type).to.equal('@xstate.actor');
    expect(own.map(({ event }) => event?.type)).to.include.members(['play', 'prepare']);
  });
});

describeBoth('events', ({ kind, open, move, won }) => {
  it('bubble out of a shadow root, in the order of play', async () => {
    const box = (await open()).parentElement.appendChild(document.createElement('div'));
    box.attachShadow({ mode: 'open' }).innerHTML = markupOf(kind);
    box.previousSibling.remove();
    const game = box.shadowRoot.firstChild;
    const events = eventsOf(document, ...EVENTS);
    begin(game, move);
    finish(game, won);
    game.load('');
    await settle();
    await chooseInMenu(game, 'Quit');
    expect(typesOf(events).join(' ')).to.equal(
      'game-start game-action game-action game-end game-error game-quit',
    );
    expect(events[1].detail.action).to.deep.equal(move);
    expect(events[3].detail).to.include({ status: 'won' }).and.to.have.property('score');
    expect(events[3].detail).to.have.any.keys('outcome', 'winner');
    expect(events[4].detail).to.include.keys('code', 'message');
    expect(game.status).to.equal('idle');
  });

  it('are the same for a click as for a call', async () => {
    const game = await open();
    const starts = detailsOf(game, 'game-start');
    await click(part(game, 'start'));
    expect(starts).to.have.length(1);
    expect(starts[0].options).to.deep.include(savedOf(game).options);
  });

  it('reach every listener in order when one of them plays', async () => {
    const game = await open();
    const results = [];
    game.addEventListener('game-start', () => results.push(game.play(move), actionsOf(game)));
    const events = eventsOf(document, ...EVENTS);
    game.start();
    expect(results).to.deep.equal([{ ok: true }, [move]]);
    expect(typesOf(events)).to.deep.equal(['game-start', 'game-action']);
  });

  it('still report the end when a listener resets on the last action', async () => {
    const game = await open();
    game.addEventListener('game-action', () => game.reset());
    const ends = detailsOf(game, 'game-end');
    expect(finish(game, won)).to.deep.equal({ ok: true });
    await settle();
    expect([ends.length, ends[0].status, game.status]).to.deep.equal([1, 'won', 'idle']);
    expect(shows(game, 'start')).to.equal(true);
  });

  it('let a listener save the finished game and start the next', async () => {
    const game = await open('persist="loop"');
    let saved;
    game.addEventListener('game-end', () => ((saved = game.save()), game.start()));
    finish(game, won);
    expect(JSON.parse(saved)).to.deep.equal(won);
    expect(game.status).to.equal('running');
    expect(Object.values(localStorage)).to.include(game.save());
  });

  it('let a listener remove the element', async () => {
    const game = await open();
    game.addEventListener('game-action', () => game.remove());
    expect(begin(game, move)).to.deep.equal({ ok: true });
    await settle();
    expect(actionsOf(game)).to.deep.equal([move]);
  });

  it('are not fired by loading, pausing or resetting', async () => {
    const game = await mount(markupOf(kind));
    const events = eventsOf(game, ...EVENTS);
    game.load(JSON.stringify(won));
    game.load(shortened(won));
    game.pause();
    game.resume();
    game.reset();
    await settle();
    expect(events).to.deep.equal([]);
  });
});
