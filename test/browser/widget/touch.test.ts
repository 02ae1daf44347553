// A finger in every engine. test/package/touch.test.ts adds what needs a phone: scrolling and thumbs.
import { expect } from 'chai';
import '../../../src/index.js';
import { slidingSquares } from '../support/drawing.js';
import { inAHurry, tap, touch } from '../support/input.js';
import { arrow, FREE, maze, N1 } from '../support/maze.js';
import { pond, seedWith } from '../support/pond.js';
import { actionsOf, cell, middleOf, part, statusLine } from '../support/queries.js';

const PHONE = 'style="width:360px;height:580px"';
const W3 = { type: 'push', side: 'W', line: 3 };
const twoHumans = () => maze(`seed="${FREE}" seats="human human" autostart ${PHONE}`);

describe('a finger on the maze', () => {
  it('previews with one tap, and pushes with a second on the same arrow, however quick', async () => {
    const game = await twoHumans();
    await tap(arrow(game, W3));
    await tap(arrow(game, N1));
    expect([actionsOf(game), slidingSquares(game).map(([, column]) => column)]).to.eql([
      [],
      Array(7).fill(1),
    ]);
    expect(statusLine(game)).to.equal('Tap the arrow again to push, or try another.');
    await inAHurry(() => tap(arrow(game, N1)));
    expect(actionsOf(game)).to.eql([N1]);
  });

  it('turns the spare within a preview, and pushes by the button', async () => {
    const game = await twoHumans();
    await tap(arrow(game, N1));
    await tap(part(game, 'spare'));
    await tap(part(game, 'push'));
    expect(actionsOf(game).slice(0, 2)).to.eql([{ type: 'rotate', by: 1 }, N1]);
  });

  it('drags the spare onto an arrow', async () => {
    const game = await twoHumans();
    await touch([part(game, 'spare'), cell(game, [3, 3]), arrow(game, N1)].map(middleOf));
    expect(actionsOf(game)).to.eql([N1]);
  });

  it('finds each arrow over most of two squares', async () => {
    const game = await twoHumans();
    expect(arrow(game, N1).offsetWidth / cell(game, [0, 1]).offsetWidth).to.be.above(1.8);
    expect(arrow(game, N1).offsetHeight).to.be.at.least(24);
  });
});

describe('a finger on the pond', () => {
  it('starts it, and hops by a tap and by a swipe', async () => {
    const game = await pond(`seed="${seedWith('plain', 'plain')}" ${PHONE}`);
    await tap(part(game, 'start'));
    await tap(cell(game, [3, 0]));
    await touch(
      [
        [3, 2],
        [2, 2],
        [1, 2],
      ].map((square) => middleOf(cell(game, square))),
    );
    expect(actionsOf(game)).to.eql(Array(2).fill({ type: 'hop', to: 'N' }));
  });
});
