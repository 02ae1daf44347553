import { expect } from 'chai';
import { MAZE, mazeEditor } from '../editor/support.js';
import { click, fakeKey } from '../support/input.js';
import { maze } from '../support/maze.js';
import { settle } from '../support/page.js';
import { hop, startedPond, stillPond } from '../support/pond.js';
import { actionsOf, cell, part } from '../support/queries.js';

/** What each layout sends for our letters: the character, and its place on a US keyboard. */
const LAYOUTS = {
  Russian: { p: ['з', 'KeyP'], r: ['к', 'KeyR'], u: ['г', 'KeyU'], z: ['я', 'KeyZ'] },
  Greek: { p: ['π', 'KeyP'], r: ['ρ', 'KeyR'], u: ['θ', 'KeyU'], z: ['ζ', 'KeyZ'] },
  Arabic: { p: ['ح', 'KeyP'], r: ['ق', 'KeyR'], u: ['ع', 'KeyU'], z: ['ئ', 'KeyZ'] },
  Dvorak: { p: ['p', 'KeyR'], r: ['r', 'KeyO'], u: ['u', 'KeyF'], z: ['z', 'Slash'] },
};

for (const [name, layout] of Object.entries(LAYOUTS)) {
  describe(`on the ${name} layout`, () => {
    async function type(element, letter, more = {}) {
      const [key, code] = layout[letter];
      fakeKey(element, { key, code, ...more });
      await settle();
    }

    it('P pauses the pond, and U undoes in a still one', async () => {
      const pond = await startedPond();
      await type(pond, 'p');
      expect(pond.status).to.equal('paused');
      pond.remove();
      const still = await stillPond();
      await hop(still, 'E');
      await type(still, 'u');
      expect(actionsOf(still)).to.eql([]);
    });

    it('R turns the spare, and P does not', async () => {
      const game = await maze('seats="human human"');
      await click(part(game, 'start'));
      await type(game, 'p');
      await type(game, 'r');
      expect(actionsOf(game)).to.eql([{ type: 'rotate', by: 1 }]);
    });

    it('R turns a tile in the editor, and Ctrl+Z undoes that', async () => {
      const editor = await mazeEditor();
      cell(editor, [1, 1]).focus();
      await type(editor, 'r');
      expect(editor.value).not.to.equal(MAZE);
      await type(editor, 'z', { ctrlKey: true });
      expect(editor.value).to.equal(MAZE);
    });
  });
}
