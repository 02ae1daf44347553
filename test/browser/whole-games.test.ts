// A whole game of each, from the start screen to the end screen and into the next game, played on
// the built file. Every other test runs the source.
import { expect } from 'chai';
import { neighbour } from '../../src/core/grid.js';
import { click, focusBefore, KEYS, press, tabTo } from './support/input.js';
import { maze, turnByKeys, turnByMouse, untilFirstSeat } from './support/maze.js';
import { pond, winningWays } from './support/pond.js';
import { cell, focused, part, textOf } from './support/queries.js';
import { detailsOf } from './support/stubs.js';

const BY_MOUSE = {
  begin: (game) => click(part(game, 'start')),
  hop: (game, way) => click(cell(game, neighbour(game.view.frog.at, way))),
  turn: turnByMouse,
  playAgain: (game) => click(part(game, 'play-again')),
};

const BY_KEYS = {
  async begin(game) {
    focusBefore(game);
    await tabTo(game, 'start');
    await press('Enter');
  },
  hop: (_game, way) => press(KEYS[way]),
  turn: turnByKeys,
  async playAgain(game) {
    expect(focused(game) === part(game, 'play-again')).to.be.true;
    await press('Enter');
  },
};

describe('a player of dist/embed/pond-and-maze.js', () => {
  before(async () => {
    if (customElements.get('labyrinthe-game')) throw new Error('The source came before the build.');
    await new Promise((onload, onerror) => {
      const script = { src: '/dist/embed/pond-and-maze.js', onload, onerror };
      document.head.append(Object.assign(document.createElement('script'), script));
    });
  });

  for (const [means, player] of Object.entries({ mouse: BY_MOUSE, 'keys alone': BY_KEYS })) {
    it(`takes the frog to the flower by ${means}`, async () => {
      const game = await pond('seed="reed" rules="fair"');
      const ends = detailsOf(game, 'game-end');
      await player.begin(game);
      for (const way of winningWays(game)) await player.hop(game, way);

      expect(ends.map(({ outcome }) => outcome)).to.eql(['won']);
      expect(textOf(part(game, 'end-screen'))).to.include('The frog reached the flower.');
      await player.playAgain(game);
      expect([game.status, game.view.frog.at]).to.eql(['running', [4, 0]]);
    });

    it(`beats a bot to the treasure and home by ${means}`, async () => {
      const game = await maze('seed="owl" seats="human easy" names="Ada" cards="1" speed="fast"');
      const [opening, ends] = [game.view, detailsOf(game, 'game-end')];
      await player.begin(game);
      for (let turns = 0; turns < 12 && game.status === 'running'; turns++) {
        await player.turn(game);
        await untilFirstSeat(game);
      }

      expect(ends.map(({ status, winner }) => [status, winner])).to.eql([['won', 0]]);
      expect(textOf(part(game, 'end-screen'))).to.include('You win!');
      await player.playAgain(game);
      expect([game.status, game.view]).to.eql(['running', opening]);
    });
  }
});
