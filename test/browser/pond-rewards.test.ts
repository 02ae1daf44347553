import { expect } from 'chai';
import '../../src/index.js';
import { newGame } from '../../src/grenouilloland/core.js';
import { gameOf, replace, spoken, useCleanPage } from './access-support.js';
import { pond, seedWith, startedPond, tick, win } from './pond-support.js';
import { click, part, parts, settle, textOf, unmount, until } from './support.js';

const KEPT = 'seed="reed" rules="fair" persist="rewards"';
const best = (game) => parts(game, 'best').map(textOf);
const title = (game) => textOf(part(game, 'end-screen').querySelector('.title'));

beforeEach(() => localStorage.clear());
useCleanPage();
afterEach(() => localStorage.clear());

describe('the best score', () => {
  it('is beaten by seconds at equal life, and outlasts the element', async () => {
    const game = await startedPond(KEPT);
    const results = [];
    for (const ticks of [1, 2, 0]) {
      await tick(game, ticks);
      await win(game);
      results.push([title(game), ...best(game)]);
      await click(part(game, 'play-again'));
    }
    const kept = (seconds) => results[0][1].replace('59', seconds);
    expect(kept(59)).to.match(/^Best: Life \d+, 59 s left$/);
    expect(results).to.eql([
      ['New best!', kept(59)],
      ['Made it!', kept(59)],
      ['New best!', kept(60)],
    ]);
    unmount();
    expect(best(await pond(KEPT))).to.eql([kept(60)]);
  });

  it('counts life before seconds', async () => {
    const game = await startedPond(`seed="${seedWith('food')}" persist="rewards"`);
    const winWith = async (life, secondsLeft) => {
      const { context } = game.actor.getSnapshot();
      const frog = { at: [0, 3], life, sick: false };
      game.actor.send({
        type: 'load',
        match: { ...context, game: { ...context.game, frog, secondsLeft, outcome: null } },
      });
      game.resume();
      await win(game);
    };
    await winWith(2, 50);
    await winWith(3, 5);
    await winWith(2, 59);
    expect(best(game)).to.eql(['Best: Life 3, 5 s left']);
  });

  it('is one for each size, rule set and pace', async () => {
    const game = await startedPond(KEPT);
    await win(game);
    for (const [name, other] of Object.entries({ size: 6, rules: 'easy', pace: 2 })) {
      for (const [value, count] of [
        [other, 0],
        [game[name], 1],
      ]) {
        game[name] = value;
        await settle();
        expect(best(game), `${name} ${value}`).to.have.length(count);
      }
    }
  });

  it('is not kept without persist', async () => {
    const game = await startedPond('rules="fair"');
    await win(game);
    expect([title(game), best(game), localStorage.length]).to.eql(['Made it!', [], 0]);
  });
});

describe('the day’s pond', () => {
  const RESULT =
    /^Grenouilloland 5 × 5 · Fair · 2031-03-09\sThe frog reached the flower\. Life \d+, 60 s left$/;

  async function wonToday() {
    replace(Date.prototype, 'toISOString', () => '2031-03-09T23:59:00.000Z');
    const game = await startedPond('seed="daily" rules="fair"');
    expect(gameOf(game).pond).to.eql(newGame({ seed: '2031-03-09', rules: 'fair' }).pond);
    await win(game);
    return game;
  }

  it('has a short result to copy', async () => {
    const copied = [];
    replace(navigator, 'clipboard', { writeText: async (text) => copied.push(text) });
    const game = await wonToday();
    await click(part(game, 'share'));
    expect(copied).to.have.length(1);
    expect(copied[0]).to.match(RESULT);
    expect([textOf(part(game, 'share')), spoken(game)]).to.eql(['Copied', 'Copied']);
  });

  it('shows the result where there is no clipboard', async () => {
    replace(navigator, 'clipboard', undefined);
    const game = await wonToday();
    await click(part(game, 'share'));
    const dialog = await until(() => part(game, 'dialog'));
    expect(textOf(dialog.querySelector('.result'))).to.match(RESULT);
  });
});
