import { expect } from 'chai';
import '../../../src/index.js';
import { art } from '../support/drawing.js';
import { all, part, parts } from '../support/queries.js';
import { SCREENS } from '../support/screens.js';
import { emulate } from '../support/stubs.js';

describe('a width of 300 px', () => {
  for (const name of ['a sick frog', 'a junior table of 28 arrows']) {
    it(`leaves every button of ${name} 24 px each way`, async () => {
      const game = await SCREENS[name]('style="width:300px"');
      const sides = all(game, 'button')
        .filter((one) => one.offsetWidth)
        .flatMap((one) => [one.offsetWidth, one.offsetHeight]);
      expect(Math.min(...sides)).to.be.at.least(24);
    });
  }
});

describe('forced colours', () => {
  const colours = (elements, property) =>
    new Set(elements.map((one) => getComputedStyle(one)[property])).size;

  it('leave the pads and the clock their own', async function () {
    await emulate(this, { forcedColors: 'active' });
    const game = await SCREENS['a sick frog']();
    expect(colours(art(part(game, 'legend'), 'leaf'), 'fill')).to.equal(5);
    expect(colours(art(game, 'clockAndTrack'), 'backgroundColor')).to.equal(2);
  });

  it('leave the walls their own, and mark the player to act', async function () {
    await emulate(this, { forcedColors: 'active' });
    const game = await SCREENS['a push with a hint']();
    expect(colours(art(part(game, 'board'), 'wall'), 'fill')).to.equal(2);
    expect(colours(parts(game, 'player'), 'outlineStyle')).to.equal(2);
  });
});
