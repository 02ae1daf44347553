import { expect } from 'chai';
import '../../src/index.js';
import { DIRECTIONS, neighbour } from '../../src/core/grid.js';
import { spyOn, useCleanPage } from './access-support.js';
import { hop, pond, startedPond, stopTime, tick, winningWays } from './pond-support.js';
import { all, cell, click, part, until } from './support.js';

const LOOKS = ['plain', 'immortal', 'food', 'poison', 'red'];
/** A leaf's width in squares, by age. */
const WIDTHS = [0.9, 0.73, 0.57];

/** WebKit's `getScreenCTM` leaves out the drawing's own CSS transform. */
function screenMatrixOf(shape) {
  const drawing = shape.ownerSVGElement;
  const { left, top, width } = drawing.getBoundingClientRect();
  const within = drawing.getScreenCTM().inverse().multiply(shape.getScreenCTM());
  const { a, b, c, d, e, f } = within;
  return new DOMMatrix()
    .translate(left, top)
    .scale(width / drawing.viewBox.baseVal.width)
    .translate(50, 50)
    .multiply(new DOMMatrix([a, b, c, d, e, f]));
}

/** The pond as it is drawn, read back from the shapes of the leaves. */
function drawnPond(game) {
  for (const animation of game.shadowRoot.getAnimations()) animation.cancel();
  const board = part(game, 'board').getBoundingClientRect();
  const side = board.width / game.size;
  const drawn = game.view.pond.map((pads) => pads.map(() => null));
  for (const leaf of all(game, '.pond .leaf')) {
    const kind = LOOKS.find((look) => leaf.closest(`.${look}`));
    const [own, toScreen] = [leaf.getAttribute('d'), screenMatrixOf(leaf)];
    const width = (90 * Math.hypot(toScreen.a, toScreen.b)) / side;
    const age = WIDTHS.findIndex((expected) => Math.abs(expected - width) < 0.04);
    for (const [, x, y] of own.matchAll(/M(\d+) (\d+)/g)) {
      const middle = new DOMPoint(+x, +y).matrixTransform(toScreen);
      const place = [middle.y - board.top, middle.x - board.left].map((at) => at / side - 0.5);
      const [row, column] = place.map(Math.round);
      expect(Math.hypot(place[0] - row, place[1] - column)).to.be.below(0.06);
      expect(drawn[row][column], 'a second pad on one square').to.equal(null);
      drawn[row][column] = { kind, age };
    }
  }
  return drawn;
}

useCleanPage();

describe('the pond’s drawing', () => {
  for (const size of [5, 7, 20]) {
    it(`shows each pad once, with its look and size, across a pond of ${size}`, async () => {
      const game = await startedPond(`seed="reed" rules="easy" size="${size}"`);
      for (const [count, way] of winningWays(game).slice(0, 6).entries()) {
        await hop(game, [way]);
        if (count % 3 === 1) await tick(game);
        expect(drawnPond(game)).to.eql(game.view.pond);
      }
    });
  }

  it('lets go of a pad’s growth once it is over', async () => {
    const game = stopTime(await pond('seed="reed"'));
    const calls = spyOn(Element.prototype, 'animate');
    await click(part(game, 'start'));
    const growths = calls.filter(({ target }) => target.matches('.pad'));
    expect(growths).not.to.be.empty;
    await until(() => growths.every(({ result }) => result.playState === 'idle'));
  });

  it('draws by themselves the pads beside the frog, and few others of a large pond', async () => {
    const game = await startedPond('seed="reed" rules="easy" size="20"');
    for (const way of winningWays(game).slice(0, 5)) {
      await hop(game, [way]);
      const { frog, pond: pads } = game.view;
      const beside = [frog.at, ...DIRECTIONS.map((side) => neighbour(frog.at, side))].filter(
        ([row, column]) => pads[row]?.[column],
      );
      for (const square of beside) expect(cell(game, square).querySelector('.pad')).to.exist;
      expect(all(game, '.cell .pad').length).to.be.below(15);
    }
  });
});
