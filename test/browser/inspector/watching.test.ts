import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  INSPECTOR,
  MAZE,
  mount,
  POND,
  readerOf,
  settle,
  start,
  unmount,
} from './inspector-support.js';

afterEach(unmount);

describe('the inspector, during a game', () => {
  it('lights the active states and marks the transition just taken', async () => {
    const { game, active, taken } = await mount(POND + INSPECTOR);
    expect(active()).to.eql(['idle']);
    start(game);
    await settle();
    expect(active()).to.eql(['running', 'running.live']);
    expect(taken()).to.eql(['idle:start:0']);
  });

  it('attaches to a game under way, and leaves `inspect` to the page', async () => {
    const { game, inspector, active } = await mount(
      `${MAZE}<statechart-inspector></statechart-inspector>`,
    );
    const observer = () => {};
    game.inspect = observer;
    start(game);
    inspector.for = 'game';
    await settle();
    expect(active()).to.eql(['running', 'running.push', 'running.push.waiting']);
    expect(game.inspect).to.equal(observer);
  });

  it('follows a new game and a load', async () => {
    const { game, active, events } = await mount(POND + INSPECTOR);
    start(game);
    game.play({ type: 'hop', to: 'N' });
    const save = game.save();
    game.reset();
    await settle();
    expect(active()).to.eql(['idle']);
    game.load(save);
    await settle();
    expect(active()).to.eql(['running', 'running.paused']);
    expect(events().at(-1)).to.match(/^load .{1,80}$/);
  });

  it('shows what an event changed, and the chart and context as they were', async () => {
    const { game, all, one, texts, events, active } = await mount(POND + INSPECTOR);
    start(game);
    game.play({ type: 'hop', to: 'N' });
    await settle();
    expect(events().slice(1)).to.eql(['start', 'play hop N']);
    expect(texts('.changes li')).to.include('game.frog.at [4, 0] → [3, 0]');
    expect(texts('.tree mark')).to.include('frog').and.not.include('seed');
    one('[data-path="game.frog"] summary').click();
    while (!one('[data-path="game.frog.at"]')) await settle();
    expect(texts('[data-path="game.frog.at"]')).to.eql(['at [3, 0]']);

    all('[role="option"]')[0].click();
    game.pause();
    await settle();
    expect(active()).to.eql(['idle']);
    expect(texts('[data-path="game.frog.at"]')).to.eql(['at [4, 0]']);
    one('.follow').click();
    await settle();
    expect(active()).to.eql(['running', 'running.paused']);
  });

  it('hides clock ticks on request', async () => {
    const { game, one, events } = await mount(POND + INSPECTOR);
    start(game);
    game.actor.send({ type: 'tick' });
    await settle();
    expect(events()).to.include('tick');
    one('[type="checkbox"]').click();
    await settle();
    expect(events()).to.eql(['inspector attached', 'start']);
  });

  it('keeps its log bounded and its latest event in sight', async () => {
    const { game, all, one } = await mount(POND + INSPECTOR);
    for (let count = 0; count < 300; count++) game.actor.send({ type: 'resume' });
    await settle();
    expect(all('[role="option"]')).to.have.length(200);
    const { scrollTop, clientHeight, scrollHeight } = one('.log');
    expect(scrollTop + clientHeight).to.be.closeTo(scrollHeight, 2);
  });

  it('goes through the log by keyboard', async () => {
    const { game, one, active } = await mount(POND + INSPECTOR);
    start(game);
    game.pause();
    await settle();
    one('.log').focus();
    const seen = [];
    for (const press of ['ArrowUp', 'Home', 'ArrowUp', 'ArrowDown', 'Escape']) {
      await sendKeys({ press });
      await settle();
      seen.push(active().at(-1));
    }
    expect(seen).to.eql(['running.live', 'idle', 'idle', 'running.live', 'running.paused']);
  });

  it('shows a seed as text', async () => {
    const { game, all, texts } = await mount(POND + INSPECTOR);
    game.seed = '<img src=x>';
    await settle();
    expect(texts('[data-path="seed"]')).to.eql(['seed "<img src=x>"']);
    expect(all('img')).to.be.empty;
  });
});

describe('the inspector and its target', () => {
  it('says what is wrong with `for`', async () => {
    const { inspector, problem } = await mount(
      '<p id="text"></p><statechart-inspector></statechart-inspector>',
    );
    expect(problem()).to.contain('“for” attribute');
    inspector.setAttribute('for', 'nothing');
    await settle();
    expect(problem()).to.equal('No element has the id “nothing”.');
    inspector.setAttribute('for', 'text');
    await settle();
    expect(problem()).to.contain('“text” is not a game');
  });

  it('finds a game that comes after it in the same markup', async () => {
    expect((await mount(INSPECTOR + POND)).active()).to.eql(['idle']);
  });

  it('follows a target that is added, replaced and removed', async () => {
    const { box, texts, problem } = await mount(INSPECTOR);
    for (const [markup, name] of [
      [POND, 'grenouilloland'],
      [MAZE, 'labyrinthe'],
    ]) {
      box.querySelector('#game')?.remove();
      box.insertAdjacentHTML('afterbegin', markup);
      await settle();
      expect(texts('.name')[0]).to.equal(name);
    }
    box.querySelector('#game').id = 'other';
    await settle();
    expect(problem()).to.contain('No element');
  });

  it('waits for a target that is defined later', async () => {
    const { problem, active } = await mount(`<late-pond id="game"></late-pond>${INSPECTOR}`);
    expect(problem()).to.contain('has not loaded');
    customElements.define('late-pond', class extends customElements.get('grenouillo-land') {});
    await settle();
    expect(active()).to.eql(['idle']);
  });

  it('looks in its own shadow root', async () => {
    const { box } = await mount(`${MAZE}${INSPECTOR}<div></div>`);
    const root = box.lastElementChild.attachShadow({ mode: 'open' });
    root.innerHTML = POND + INSPECTOR;
    await settle();
    expect(readerOf(root.lastElementChild).texts('.name')[0]).to.equal('grenouilloland');
  });

  it('keeps its log when moved, and goes on', async () => {
    const { box, game, inspector, events } = await mount(POND + INSPECTOR);
    start(game);
    box.append(inspector);
    game.pause();
    await settle();
    expect(events()).to.eql(['inspector attached', 'start', 'pause']);
  });

  it('holds no observer or subscription once removed', async () => {
    const { box, game } = await mount(`${POND}<statechart-inspector></statechart-inspector>`);
    const held = new Set();
    const { system } = game.actor;
    const { inspect } = system;
    system.inspect = (observer) => {
      const subscription = inspect(observer);
      held.add(subscription);
      return { unsubscribe: () => held.delete(subscription) && subscription.unsubscribe() };
    };
    const originals = { MutationObserver, ResizeObserver };
    for (const [name, Observer] of Object.entries(originals)) {
      window[name] = class extends Observer {
        observe(...given) {
          held.add(this);
          super.observe(...given);
        }
        disconnect() {
          held.delete(this);
          super.disconnect();
        }
      };
    }
    try {
      box.insertAdjacentHTML('beforeend', INSPECTOR);
      await settle();
      expect(held.size).to.equal(4);
      const inspector = box.lastElementChild;
      inspector.remove();
      inspector.for = 'other';
      await settle();
      expect(held.size).to.equal(0);
    } finally {
      Object.assign(window, originals);
    }
  });
});
