import '../../../src/editor/index.js';
import { mount, until } from '../support/page.js';
import { part, textOf } from '../support/queries.js';

export const MAZE = 'maze1-hhhhh-hhhhh-hhhhh-hhhhh-hhhhh3-si-p1x1c3-end';
export const POND = 'pond1-s2-fdi-pwt1-ipx2-end';

export async function editor(attributes = '') {
  await mount(`<game-editor ${attributes}></game-editor>`);
  return [...document.querySelectorAll('game-editor')].at(-1);
}

export const mazeEditor = (more = '') => editor(`value="${MAZE}" ${more}`);
export const pondEditor = (more = '') => editor(`game="grenouilloland" value="${POND}" ${more}`);

/** The verdict's words, once the search has ended. */
export async function verdictOf(element) {
  await element.updateComplete;
  await until(() => part(element, 'verdict').getAttribute('aria-busy') === 'false');
  return textOf(part(element, 'verdict'));
}
