import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { findLink, parseLink } from '../../../src/core/link.js';
import { click } from '../support/input.js';
import { mount, settle, unmount, until } from '../support/page.js';
import {
  cell,
  focused,
  isDisabled,
  part,
  parts,
  shows,
  spoken,
  textOf,
} from '../support/queries.js';
import { replace, spyOn } from '../support/stubs.js';
import { MAZE, mazeEditor, POND } from './support.js';

const TURNED = MAZE.replace('hhhhh', 'ihhhh');

const listOf = (editor) => parts(editor, 'pack-level').map((one) => textOf(one.parentElement));

async function use(editor, name) {
  part(editor, name).scrollIntoView({ block: 'center' });
  await click(part(editor, name));
}

async function write(editor, name, text) {
  part(editor, name).focus();
  await sendKeys({ type: text });
  await settle();
}

async function turnCorner(editor) {
  cell(editor, [0, 0]).scrollIntoView({ block: 'center' });
  await click(cell(editor, [0, 0]));
}

async function withTwoLevels(attributes = '') {
  const editor = await mazeEditor(attributes);
  await use(editor, 'pack-add');
  await write(editor, 'pack-level-title', 'A');
  await turnCorner(editor);
  await use(editor, 'pack-add');
  return editor;
}

async function openFile(editor, text) {
  const [before, field] = [spoken(editor), editor.shadowRoot.querySelector('[type=file]')];
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'pack.json'));
  field.files = transfer.files;
  field.dispatchEvent(new Event('change'));
  await until(() => spoken(editor) !== before);
}

describe('a pack in the editor', () => {
  it('is built, ordered and mended, and each step can be undone', async () => {
    const editor = await withTwoLevels();
    expect(isDisabled(part(editor, 'pack-add'))).to.be.true;
    part(editor, 'pack-earlier').focus();
    await sendKeys({ press: 'Enter' });
    await settle();
    expect(listOf(editor)).to.eql(['1 Untitled On the board', '2 A']);
    expect(focused(editor) === part(editor, 'pack-earlier')).to.be.true;
    expect(spoken(editor)).to.contain('Now level 1');

    await use(editor, 'pack-remove');
    await use(editor, 'pack-replace');
    expect(listOf(editor)).to.eql(['1 A On the board']);
    await use(editor, 'pack-undo');
    await use(editor, 'pack-level');
    expect(editor.value).to.equal(MAZE);
    await use(editor, 'pack-undo');
    expect(listOf(editor)).to.eql(['1 Untitled', '2 A On the board']);
  });

  it('survives a reload, and leaves as a tag, a link and a file that hold the same', async () => {
    const note = `It's <b>"&amp;"</b>`;
    await write(await withTwoLevels(), 'pack-level-note', note);
    unmount();
    const editor = await mazeEditor('share-url="https://example.org/play"');
    const pack = {
      levels: [
        { title: 'A', setup: MAZE },
        { note, setup: TURNED },
      ],
    };

    await until(() => shows(editor, 'pack-link'));
    const link = part(editor, 'pack-link').value;
    expect(link).to.match(/^https:\/\/example\.org\/play#labyrinthe=1\.levels\./);
    expect((await parseLink(findLink(link, 'labyrinthe'))).content).to.eql(pack);

    const files = spyOn(URL, 'createObjectURL');
    replace(HTMLAnchorElement.prototype, 'click', () => {});
    await use(editor, 'pack-download');
    expect(JSON.parse(await files[0].given[0].text())).to.eql(pack);

    const tag = part(editor, 'pack-tag').value;
    unmount();
    expect((await mount(tag)).levels).to.eql(pack);
  });

  it('is opened from a file, which may have a bad level but must have a good one', async () => {
    const editor = await mazeEditor();
    await openFile(editor, JSON.stringify({ levels: [{ setup: 'maze1-h' }, { setup: TURNED }] }));
    const list = ['1 Untitled Cannot be played', '2 Untitled On the board'];
    expect([listOf(editor), shows(editor, 'pack-link')]).to.eql([list, false]);

    await openFile(editor, '{"format":1}');
    expect(textOf(part(editor, 'pack-fault'))).to.equal('That file is not a pack of levels.');
    await openFile(editor, JSON.stringify({ levels: [{ setup: POND }] }));
    expect(textOf(part(editor, 'pack-fault'))).to.contain('Level 1 cannot be played');
    expect(listOf(editor)).to.eql(list);
  });
});
