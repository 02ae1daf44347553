// A browser's translator cannot be driven, so these rewrite text nodes in the ways that they do.
import { expect } from 'chai';
import { editor as openEditor, mazeEditor, verdictOf } from '../editor/support.js';
import { begin, describeBoth, finish } from '../support/both-games.js';
import { click } from '../support/input.js';
import { settle, until } from '../support/page.js';
import { cell, part, statusLine, textOf } from '../support/queries.js';
import { eventsOf } from '../support/stubs.js';

const font = (child) => {
  const wrapper = document.createElement('font');
  wrapper.append(child);
  return wrapper;
};

const WAYS = {
  'swaps each text for an element': (text) => text.replaceWith(font(`«${text.data}»`)),
  'swaps each text for another': (text) => text.replaceWith(`«${text.data}»`),
  'wraps each text': (text) => {
    const wrapper = font('');
    text.before(wrapper);
    wrapper.append(text);
  },
};

function translate({ shadowRoot }, rewrite) {
  const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  texts.filter(({ data }) => data.trim()).forEach(rewrite);
}

describeBoth('under a translator', ({ open, move, won }) => {
  /** All that each screen says. What the translator left is taken back to English. */
  async function screensOf(rewrite) {
    const game = await open();
    const screens = [];
    for (const step of [
      () => begin(game, move),
      () => finish(game, won),
      () => game.reset(),
      async () => {
        game.levels = 'campaign';
        await game.updateComplete;
        await until(() => part(game, 'level-title') ?? part(game, 'level-map'));
      },
      () => (game.level = 2),
    ]) {
      translate(game, rewrite);
      await step();
      await settle();
      const lines = ['status', 'toolbar', 'level-title'].map((name) => part(game, name));
      screens.push(lines.map((line) => line?.textContent.replace(/[«»\s]/g, '')));
    }
    game.remove();
    return screens;
  }

  for (const [way, rewrite] of Object.entries(WAYS)) {
    it(`that ${way}, says all that it would have said`, async () => {
      const errors = eventsOf(window, 'error', 'unhandledrejection');
      expect(await screensOf(rewrite)).to.eql(await screensOf(() => {}));
      expect(errors).to.eql([]);
    });
  }

  it('keeps the translation of what has not changed', async () => {
    const game = await open();
    translate(game, WAYS['swaps each text for an element']);
    game.theme = 'dark';
    await settle();
    expect(textOf(part(game, 'start'))).to.match(/^«.+»$/);
    begin(game, move);
    await settle();
    expect(statusLine(game)).to.match(/^[^«]+$/);
  });
});

it('the editor’s verdict follows an edit under a translator', async () => {
  const editor = await mazeEditor();
  const before = await verdictOf(editor);
  await click(part(editor, 'brush-NESW'));
  translate(editor, WAYS['swaps each text for an element']);
  for (const row of [0, 1, 2, 3, 4]) await click(cell(editor, [row, 2]));
  const after = (await verdictOf(editor)).replace(/[«»]/g, '');
  expect(after).not.to.equal(before);
  expect(after).to.equal(
    await verdictOf(await openEditor(`value="${editor.value}" persist="off"`)),
  );
});
