// On a large pond only the pads near the frog have elements of their own. The rest are stamped.
import { expect } from 'chai';
import '../../src/index.js';
import { spyOn, useCleanPage } from './access-support.js';
import { startedPond, tick, winningWays } from './pond-support.js';
import { all, parts, settle } from './support.js';

const SIZE = 14;
const LOOKS = ['plain', 'immortal', 'food', 'poison', 'red'];
const SCALES = [1, 0.81, 0.63];

const lookOf = ({ classList }) => LOOKS.find((look) => classList.contains(look));

function nearPads(game) {
  const cells = parts(game, 'cell');
  return all(game, '.cell .pad').map((pad) => {
    const index = cells.indexOf(pad.parentElement);
    return [Math.floor(index / SIZE), index % SIZE, lookOf(pad), pad.dataset.age].join();
  });
}

const stampedPads = (game) =>
  all(game, '.far > g').flatMap((group) => {
    const scale = Number(/[\d.]+/.exec(group.getAttribute('transform'))[0]);
    const outline = group.querySelector('.leaf').getAttribute('d');
    return [...outline.matchAll(/M(\d+) (\d+)/g)].map(([, x, y]) => {
      const square = [y, x].map((length) => Math.round((length * scale) / 100));
      return [...square, lookOf(group), SCALES.indexOf(scale)].join();
    });
  });

const drawnPads = (game) => [...nearPads(game), ...stampedPads(game)].sort();

const realPads = (game) =>
  game.view.pond
    .flatMap((pads, row) =>
      pads.map((pad, column) => pad && [row, column, pad.kind, pad.age].join()),
    )
    .filter(Boolean)
    .sort();

const largePond = () => startedPond(`size="${SIZE}" rules="easy" seed="reed"`);

useCleanPage();

describe('a large pond', () => {
  it('draws each pad once, through hops and ticks', async () => {
    const game = await largePond();
    for (const to of winningWays(game).slice(0, 8)) {
      const before = drawnPads(game);
      game.play({ type: 'hop', to });
      await game.updateComplete;
      expect(drawnPads(game)).to.be.deep.oneOf([before, realPads(game)]);
      await settle();
      expect(drawnPads(game)).to.eql(realPads(game));
    }
    await tick(game);
    expect(stampedPads(game)).not.to.be.empty;
    expect(drawnPads(game)).to.eql(realPads(game));
  });

  it('moves the frog at once, even when its pads wait for the next frame', async () => {
    const game = await largePond();
    for (const to of winningWays(game).slice(0, 4)) {
      game.play({ type: 'hop', to });
      await game.updateComplete;
      const [row, column] = game.view.frog.at;
      const [across, down = 0] = parts(game, 'frog')[0].style.translate.split(' ').map(parseFloat);
      expect([down, across]).to.eql([row * 100, column * 100]);
    }
  });

  it('grows the pads that a tick brings, and no others', async () => {
    const game = await largePond();
    await tick(game, 2);
    const animated = spyOn(Element.prototype, 'animate');
    await tick(game);
    const grown = animated.map(({ target }) => target).filter((one) => one.matches('.pad'));
    expect(grown).not.to.be.empty;
    expect(grown).to.have.members(all(game, '.cell .pad[data-age="0"]:not(.immortal)'));
  });
});
