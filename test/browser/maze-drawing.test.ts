import { expect } from 'chai';
import '../../src/index.js';
import { DIRECTIONS, makeGrid, OFFSETS, range } from '../../src/core/grid.js';
import { outlineOf } from '../../src/labyrinthe/view/treasures.js';
import { gameOf, moveMouse, useCleanPage } from './access-support.js';
import { after, arrow, bestTurn, maze, N1, squaresIn } from './maze-support.js';
import { all, middleOf, settle } from './support.js';

const OUTLINES = range(24).map(outlineOf);

/** The board as it is drawn: the line's tiles where the others are covered over. */
function drawnBoard(game) {
  const covered = squaresIn(game, '.maze > .ground .gap').map(String);
  expect(squaresIn(game, '.line .brick').map(String)).to.eql(covered);
  return makeGrid(7, ([row, column]) => {
    const layer = covered.includes(`${row},${column}`) ? '.line' : '.maze > .ground';
    const [floor] = all(game, `${layer} .floor`);
    const isOpen = (side) =>
      floor.isPointInStroke(
        Object.assign(floor.ownerSVGElement.createSVGPoint(), {
          x: column * 100 + OFFSETS[side][1] * 40,
          y: row * 100 + OFFSETS[side][0] * 40,
        }),
      );
    const [emblem] = all(game, `${layer} [cx="${column * 100}"][cy="${row * 100}"] + .emblem`);
    return {
      open: DIRECTIONS.filter(isOpen).join(''),
      treasure: emblem ? OUTLINES.indexOf(emblem.getAttribute('d')) : null,
    };
  });
}

beforeEach(() => moveMouse([1, 1]));
useCleanPage();

describe('the maze’s drawing', () => {
  for (const pushable of ['odd', 'all']) {
    it(`shows the board after every action and undo, with ${pushable} lines pushable`, async () => {
      const game = await maze(`seed="owl" seats="human human" pushable="${pushable}" autostart`);
      const check = async () => {
        await game.updateComplete;
        expect(drawnBoard(game)).to.eql(game.view.board);
      };
      for (let turn = 0; turn < 5; turn++) {
        for (const action of bestTurn(game)) {
          game.play(action);
          await check();
        }
      }
      while (game.undo().ok) await check();
    });
  }

  it('shows a previewed push, and then the board as it is', async () => {
    const game = await maze('seed="owl" seats="human" autostart');
    await moveMouse(middleOf(arrow(game, N1)));
    await settle();
    expect(drawnBoard(game)).to.eql(after(gameOf(game), [N1]).board);
    await moveMouse([1, 1]);
    await settle();
    expect(drawnBoard(game)).to.eql(game.view.board);
  });

  it('joins each icon into one path that fills its 24 units and no more', async () => {
    const game = await maze();
    const emblems = all(game, '.maze > .ground .emblem');
    expect(emblems).to.have.length(24);
    for (const emblem of emblems) {
      expect(emblem.getAttribute('d')).not.to.include('undefined');
      const { x, y, width, height } = emblem.getBBox();
      expect(Math.min(x, y)).to.be.at.least(0);
      expect(Math.max(x + width, y + height)).to.be.within(18, 24);
    }
  });
});
