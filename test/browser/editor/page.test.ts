import { expect } from 'chai';
import { click } from '../support/input.js';
import { settle, unmount } from '../support/page.js';
import { cell, part, shows } from '../support/queries.js';
import { catchWarnings, errorCodesOf, eventsOf, fillStorage } from '../support/stubs.js';
import { editor, MAZE, mazeEditor, POND, pondEditor, verdictOf } from './support.js';

const TURNED = MAZE.replace('hhhhh', 'ihhhh');

async function editAndLeave(attributes = '') {
  await click(cell(await mazeEditor(attributes), [0, 0]));
  unmount();
}

describe('a page with an editor', () => {
  it('sets its properties in any order, and reads them back at once', () => {
    const element = document.createElement('game-editor');
    Object.assign(element, { value: ` ${POND.toUpperCase()}. `, game: 'grenouilloland' });
    expect(element.value).to.equal(POND);
  });

  it('hears `input` for each change of the author’s, and for nothing else', async () => {
    const maze = await mazeEditor();
    const values = [];
    document.querySelector('.mounted').addEventListener('input', () => values.push(maze.value));
    await click(part(maze, 'brush-NS'));
    await click(cell(maze, [0, 0]));
    await click(cell(maze, [0, 0]));
    maze.value = MAZE;
    await settle();
    await click(part(maze, 'undo'));
    expect(values).to.eql([TURNED, TURNED]);
  });

  it('is told of a bad value, which changes nothing', async () => {
    catchWarnings();
    const maze = await mazeEditor();
    const codes = errorCodesOf(maze);
    for (const bad of [{ value: POND }, { value: MAZE.slice(0, -4) }, { game: 'chess' }]) {
      await Object.assign(maze, bad).updateComplete;
    }
    expect(codes).to.eql(['setup-other-game', 'setup-cut-short', 'bad-option']);
    expect(maze.value).to.equal(MAZE);
  });

  it('may move it, and it goes on searching', async () => {
    const pond = await pondEditor();
    pond.parentElement.append(pond);
    pond.value = 'pond1-s2-wwi-www-iww-end';
    expect(await verdictOf(pond)).to.contain('Cannot be solved');
  });
});

describe('the work in an editor', () => {
  it('survives a reload, with its undo history', async () => {
    await editAndLeave();
    const inputs = eventsOf(document.body, 'input');
    const maze = await mazeEditor();
    expect([maze.value, inputs.length]).to.eql([TURNED, 1]);
    await click(part(maze, 'undo'));
    expect(maze.value).to.equal(MAZE);
  });

  it('gives way to another value, and is not lost by merely opening that', async () => {
    await editAndLeave();
    const other = MAZE.replace('-si-', '-sx-');
    expect((await editor(`value="${other}"`)).value).to.equal(other);
    unmount();
    expect((await mazeEditor()).value).to.equal(TURNED);
  });

  it('is kept apart by name, and not at all with persist="off"', async () => {
    await editAndLeave('persist="off"');
    expect(localStorage).to.have.length(0);
    await editAndLeave('persist="one"');
    expect((await mazeEditor('persist="two"')).value).to.equal(MAZE);
  });

  it('never writes over a draft that it cannot read', async () => {
    const key = 'pond-and-maze/labyrinthe/draft/0/one';
    const newer = '{"past":[],"setup":"maze2-end","future":[]}';
    localStorage.setItem(key, newer);
    await editAndLeave('persist="one"');
    expect(localStorage.getItem(key)).to.equal(newer);
    expect((await mazeEditor('persist="one"')).value).to.equal(TURNED);
  });

  it('goes on when storage is full, and says so once', async () => {
    catchWarnings();
    const maze = await mazeEditor();
    const codes = errorCodesOf(maze);
    fillStorage();
    for (const column of [0, 1]) await click(cell(maze, [0, column]));
    expect([codes, shows(maze, 'notice')]).to.eql([['storage-failed'], true]);
    expect(maze.value).to.contain('iihhh');
  });
});
