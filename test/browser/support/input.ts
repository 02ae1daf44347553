// What a player does. Clicks and keys are the browser's own, not synthetic events.
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { nextFrame, settle } from './page.js';
import { field, focused, menuItem, middleOf, part, textOf } from './queries.js';

export const KEYS = { N: 'ArrowUp', E: 'ArrowRight', S: 'ArrowDown', W: 'ArrowLeft' };

export async function click(element) {
  // An end screen arrives after the last scene, and cannot be clicked before.
  const endScreen = element.closest('[part~="end-screen"]');
  for (const animation of endScreen?.getAnimations() ?? []) animation.finish();
  element.scrollIntoView({ block: 'nearest' });
  await sendMouse({ type: 'click', position: middleOf(element) });
  await settle();
}

export async function moveMouse(position) {
  await sendMouse({ type: 'move', position });
  // A browser may keep a move until its next frame.
  await nextFrame();
}

let isMouseDown = false;

// A test that fails in the middle of a drag must not take the next ones with it.
afterEach(() => (isMouseDown ? mouse('up') : undefined));

export async function mouse(type: 'down' | 'up') {
  isMouseDown = type === 'down';
  await sendMouse({ type });
  await settle();
}

export async function press(...keys) {
  for (const key of keys) {
    await sendKeys({ press: key });
    await settle();
  }
}

export async function withShift(...keys) {
  await sendKeys({ down: 'Shift' });
  await press(...keys);
  await sendKeys({ up: 'Shift' });
}

/** For what no driver can type: repeats and other layouts. Tells whether the game took the key. */
export const fakeKey = (game, init) =>
  !focused(game).dispatchEvent(
    new KeyboardEvent('keydown', { bubbles: true, composed: true, cancelable: true, ...init }),
  );

/** No driver can click in a native drop-down list, so its event stands in for the click. */
export async function choose(game, label, text) {
  const select = field(game, label);
  select.selectedIndex = [...select.options].findIndex((option) => textOf(option) === text);
  select.dispatchEvent(new Event('change'));
  await settle();
}

/** Moves a slider straight to a value. */
export async function slide(slider, value) {
  Object.assign(slider, { value }).dispatchEvent(new Event('input'));
  await settle();
}

export async function chooseInMenu(game, label) {
  await click(part(game, 'menu-button'));
  await click(menuItem(game, label));
}

/** Puts the focus on a field of the page, just before the game. */
export function focusBefore(game) {
  const input = document.createElement('input');
  game.before(input);
  input.focus();
}

export async function tabTo(game, name) {
  for (let stops = 0; !focused(game)?.part.contains(name); stops++) {
    if (stops > 20) throw new Error(`Tab never reaches ${name}`);
    await press('Tab');
  }
}
