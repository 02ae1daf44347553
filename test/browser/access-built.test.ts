import { playWholeGames } from './access-whole-games.js';

describe('a player of dist/embed/pond-and-maze.js', () => {
  before(async () => {
    if (customElements.get('labyrinthe-game')) throw new Error('The source came before the build.');
    await new Promise((onload, onerror) => {
      const script = { src: '/dist/embed/pond-and-maze.js', onload, onerror };
      document.head.append(Object.assign(document.createElement('script'), script));
    });
  });

  playWholeGames();
});
