import { expect } from 'chai';
import { begin, describeBoth, markupOf, MAZE, POND, shortened } from '../support/both-games.js';
import { click, press } from '../support/input.js';
import { maze, N1 } from '../support/maze.js';
import { mount, nextFrame, settle } from '../support/page.js';
import { pond } from '../support/pond.js';
import { actionsOf, part } from '../support/queries.js';
import { eventsOf, setTabHidden } from '../support/stubs.js';
import { elapse } from '../support/time.js';

const stateOf = ({ status, view, canUndo, canRedo }) => ({ status, view, canUndo, canRedo });

describeBoth('game-change', ({ kind, open, move, mid, won, selfPlaying, option }) => {
  /** The state of a game as each `game-change` finds it. */
  function changesOf(game) {
    const changes = [];
    game.addEventListener('game-change', () => changes.push(stateOf(game)));
    return changes;
  }

  it('fires once for each call that changes the game, when all is current', async () => {
    const game = await open();
    const changes = changesOf(game);
    const calls = {
      start: () => game.start(),
      play: () => game.play(move),
      ...(kind === MAZE && { undo: () => game.undo(), redo: () => game.redo() }),
      pause: () => game.pause(),
      resume: () => game.resume(),
      load: () => game.load(JSON.stringify(mid)),
      reset: () => game.reset(),
      option: () => (game[option[0]] = option[1] + 1),
      record: () => (game.record = JSON.stringify(won)),
    };
    for (const [name, call] of Object.entries(calls)) {
      call();
      await settle();
      expect(changes.splice(0), name).to.eql([stateOf(game)]);
    }
  });

  it('does not fire for the first deal, a refusal, or a change of looks', async () => {
    const events = eventsOf(document, 'game-change');
    const game = await open();
    game.play(move);
    game.pause();
    game.resume();
    game.load('{');
    Object.assign(game, { theme: 'dark', lang: 'fr', sound: 'on', seed: game.seed });
    await click(part(game, 'about'));
    await press('Escape');
    expect(events).to.eql([]);
  });

  it('bubbles out of a shadow root, after the other events', async () => {
    const game = await open();
    const host = game.parentElement.appendChild(document.createElement('div'));
    host.attachShadow({ mode: 'open' }).append(game);
    game.load(shortened(won));
    game.resume();
    await nextFrame();
    const events = eventsOf(document, 'game-start', 'game-action', 'game-end', 'game-change');
    const typesAfter = async (call) => (
      call(),
      await settle(),
      events.splice(0).map(({ type }) => type)
    );
    expect(await typesAfter(() => game.play(won.actions.at(-1)))).to.eql([
      'game-action',
      'game-end',
      'game-change',
    ]);
    expect(await typesAfter(() => game.start())).to.eql(['game-start', 'game-change']);
  });

  it('follows the clock and the bots', async () => {
    const game = await open(`${selfPlaying} autostart`);
    const changes = changesOf(game);
    await elapse(3000);
    expect(changes.length).to.be.at.least(3);
    expect(changes.at(-1)).to.eql(stateOf(game));
  });

  it('follows a replay', async () => {
    const game = await open(`record='${JSON.stringify(won)}'`);
    const changes = changesOf(game);
    for (const name of ['replay', 'replay-forward', 'replay-close']) {
      await click(part(game, name));
      expect(changes.splice(0), name).to.eql([stateOf(game)]);
    }
  });

  it('ends on the latest state when a listener plays', async () => {
    const game = await open();
    game.addEventListener('game-change', () => game.play(move), { once: true });
    const changes = changesOf(game);
    game.start();
    await settle();
    expect([actionsOf(game), changes.at(-1)]).to.eql([[move], stateOf(game)]);
  });
});

describe('game-change', () => {
  it('tells of a pond that pauses by itself', async () => {
    const game = await pond('autostart');
    const events = eventsOf(game, 'game-change');
    setTabHidden(true);
    await nextFrame();
    expect([game.status, events.length]).to.eql(['paused', 1]);
  });

  it('tells of a secret treasure that is shown', async () => {
    const game = await maze('seed="owl" seats="human human" targets="secret" autostart');
    const events = eventsOf(game, 'game-change');
    await click(part(game, 'reveal'));
    expect(events).to.have.length(1);
  });
});

describe('canUndo and canRedo', () => {
  const abilitiesOf = ({ canUndo, canRedo }) => [canUndo, canRedo];

  it('say at once what undo() and redo() would do in a maze', async () => {
    const game = await mount(markupOf(MAZE));
    const steps = [
      [() => {}, [false, false]],
      [() => game.start(), [false, false]],
      [() => game.play(N1), [true, false]],
      [() => game.undo(), [false, true]],
      [() => game.redo(), [true, false]],
      [() => game.undo(), [false, true]],
      [() => game.load(game.save()), [false, true]],
      [() => game.play(N1), [true, false]],
      [() => game.pause(), [true, false]],
      [() => game.reset(), [false, false]],
    ];
    for (const [step, expected] of steps) {
      step();
      expect(abilitiesOf(game), String(step)).to.eql(expected);
    }
  });

  it('are false in a pond, where nothing can be taken back', async () => {
    const game = await mount(markupOf(POND));
    begin(game, POND.move);
    expect(abilitiesOf(game)).to.eql([false, false]);
  });

  it('are read-only', () => {
    for (const { tag } of [POND, MAZE]) {
      const game = document.createElement(tag);
      expect(['canUndo', 'canRedo'].map((name) => Reflect.set(game, name, true))).to.eql([
        false,
        false,
      ]);
    }
  });
});
