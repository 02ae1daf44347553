import { expect } from 'chai';
import '../../src/index.js';
import { PHRASES as POND_PHRASES } from '../../src/grenouilloland/view/phrases.js';
import { PHRASES as MAZE_PHRASES } from '../../src/labyrinthe/view/phrases.js';
import { STATES } from './access-states.js';
import { emulate, useLaptopScreen, useCleanPage } from './access-support.js';
import { all, part, parts, settle } from './support.js';

useCleanPage();

describe('a screen of 1280 × 720', () => {
  useLaptopScreen();

  // A notice and the full list of options add to a game, and may make the page longer.
  for (const [name, reach] of Object.entries(STATES).filter(([name]) => !name.includes('notice'))) {
    it(`holds ${name} without scrolling`, async () => {
      const game = await reach();
      for (const lang of ['en', 'fr']) {
        game.lang = lang;
        await settle();
        expect(game.getBoundingClientRect().bottom, lang).to.be.at.most(720);
        expect(part(game, 'board').offsetWidth, lang).to.be.above(500);
      }
    });
  }
});

describe('a width of 300 px', () => {
  for (const name of ['a sick frog', 'a junior table of 28 arrows']) {
    it(`leaves every button of ${name} 24 px each way`, async () => {
      const game = await STATES[name]('style="width:300px"');
      const sides = all(game, 'button').flatMap((one) => [one.offsetWidth, one.offsetHeight]);
      expect(Math.min(...sides)).to.be.at.least(24);
    });
  }
});

describe('forced colours', () => {
  const colours = (elements, property) =>
    new Set(elements.map((one) => getComputedStyle(one)[property])).size;

  it('leave the pads and the clock their own', async function () {
    await emulate(this, { forcedColors: 'active' });
    const game = await STATES['a sick frog']();
    expect(colours(all(game, '.legend .leaf'), 'fill')).to.equal(5);
    expect(colours(all(game, '.clock div, .gauges'), 'backgroundColor')).to.equal(2);
  });

  it('leave the walls their own, and mark the player to act', async function () {
    await emulate(this, { forcedColors: 'active' });
    const game = await STATES['a push with a hint']();
    expect(colours(all(game, '.maze .brick, .maze .stone'), 'fill')).to.equal(2);
    expect(colours(parts(game, 'player'), 'outlineStyle')).to.equal(2);
  });
});

describe('French', () => {
  it('never breaks a line before high punctuation or inside guillemets', () => {
    const texts = [POND_PHRASES, MAZE_PHRASES]
      .flatMap(Object.values)
      .flatMap(([, french]) => (typeof french === 'string' ? french : Object.values(french)));
    expect(texts.filter((text) => /[^\u00a0][:;!?»]|«[^\u00a0]|'/.test(text))).to.eql([]);
  });
});
