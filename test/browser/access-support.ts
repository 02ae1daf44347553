// What a player sees, hears and holds, in either game.
import { emulateMedia, sendKeys, sendMouse, setViewport } from '@web/test-runner-commands';
import { all, click, isChromium, part, parts, press, settle, textOf, unmount } from './support.js';

export const KEYS = { N: 'ArrowUp', E: 'ArrowRight', S: 'ArrowDown', W: 'ArrowLeft' };

/** The whole position, hidden parts included. */
export const gameOf = (game) => game.actor.getSnapshot().context.game;
export const actionsOf = (game) => JSON.parse(game.save()).actions;
export const focused = (game) => game.shadowRoot.activeElement;
export const statusLine = (game) => textOf(part(game, 'status'));
export const spoken = (game) => textOf(all(game, '[aria-live]')[0]);
export const labelOf = (element) => element.getAttribute('aria-label');
export const isDisabled = (element) => !!element.closest('[aria-disabled="true"]');

/** WebKit's driver leaves its window inactive, where nothing is drawn as focused at all. */
export function lacksRing(element) {
  const { outlineStyle, boxShadow } = getComputedStyle(element);
  const hasRing = element.matches('[part=board]')
    ? / 0px 0px 0px [35]px$/.test(boxShadow)
    : outlineStyle === 'solid';
  return element.matches(':focus') && !hasRing;
}

export const field = (game, label) =>
  all(game, 'label')
    .find((one) => textOf(one.querySelector('span')).startsWith(label))
    .querySelector('select,input');

/** No driver can click in a native drop-down list, so its event stands in for the click. */
export async function choose(game, label, text) {
  const select = field(game, label);
  select.selectedIndex = [...select.options].findIndex((option) => textOf(option) === text);
  select.dispatchEvent(new Event('change'));
  await settle();
}

export async function chooseInMenu(game, label) {
  await click(part(game, 'menu-button'));
  await click(parts(game, 'menu-item').find((item) => textOf(item) === label));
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

export async function withShift(...keys) {
  await sendKeys({ down: 'Shift' });
  await press(...keys);
  await sendKeys({ up: 'Shift' });
}

export async function moveMouse(position) {
  await sendMouse({ type: 'move', position });
  await settle();
}

export async function mouse(type: 'down' | 'up') {
  await sendMouse({ type });
  await settle();
}

/** For what no driver can type: repeats and other layouts. Tells whether the game took the key. */
export const fakeKey = (game, init) =>
  !focused(game).dispatchEvent(
    new KeyboardEvent('keydown', { bubbles: true, composed: true, cancelable: true, ...init }),
  );

const undos = [];

/** Replaces a property for the rest of the test. */
export function replace(object, name, value) {
  const original = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { configurable: true, writable: true, value });
  undos.push(() =>
    original ? Object.defineProperty(object, name, original) : delete object[name],
  );
}

/** The calls of a method, as they come. */
export function spyOn(object, name) {
  const calls = [];
  const method = object[name];
  replace(object, name, function (...given) {
    const result = method.apply(this, given);
    calls.push({ target: this, given, result });
    return result;
  });
  return calls;
}

/** Skips the test where the driver cannot emulate. */
export async function emulate(test, media) {
  if (!isChromium) test.skip();
  await emulateMedia(media);
  undos.push(() => emulateMedia({}));
}

/** Gives a suite a laptop's screen. */
export function useLaptopScreen() {
  before(() => setViewport({ width: 1280, height: 720 }));
  after(() => setViewport({ width: 800, height: 600 }));
}

/** Gives each test a clean page, and time for many real clicks on a loaded machine. */
export function useCleanPage() {
  beforeEach(function () {
    this.currentTest.timeout(180_000);
  });
  afterEach(async () => {
    unmount();
    while (undos.length) await undos.pop()();
  });
}

/** The properties that some animations change, other than transforms and opacity. */
export const costlyProperties = (animations) =>
  animations
    .flatMap((animation) => animation.effect.getKeyframes().flatMap(Object.keys))
    .filter((name) => !/^(transform|translate|scale|rotate|opacity)$/.test(name))
    .filter((name) => !/^(offset|computedOffset|easing|composite)$/.test(name));
