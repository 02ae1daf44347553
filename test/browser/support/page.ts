// The page that the games are put on. Importing this gives each test a clean one, with time stopped.
import { setViewport } from '@web/test-runner-commands';
import { restoreAll } from './stubs.js';
import { sleep, stopTime } from './time.js';

const GAMES = 'grenouillo-land, labyrinthe-game';

/** An attribute that keeps two games in sight at once, as their clocks and bots need. */
export const SIDE_BY_SIDE = 'style="float: left; width: 360px"';

beforeEach(function () {
  // Time for many real clicks on a loaded machine.
  this.currentTest.timeout(120_000);
  stopTime();
});

afterEach(async () => {
  unmount();
  // A removed element pauses a moment later, and may then use the storage.
  await sleep();
  await restoreAll();
  localStorage.clear();
  sessionStorage.clear();
});

export const gamesOnPage = () => [...document.querySelectorAll(GAMES)];

/** Waits until every game on the page is drawn. */
export async function settle() {
  await Promise.all(gamesOnPage().map((game) => game.updateComplete));
  await sleep();
}

/** Waits until the browser has told its observers what is in sight, and the games have redrawn. */
export async function nextFrame() {
  await settle();
  await new Promise((resolve) => {
    const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
    observer.observe(document.documentElement);
  });
  await settle();
}

/** Waits for a condition, however slow the machine. The games' time does not pass. */
export async function until(condition) {
  for (let tries = 0; tries < 1500; tries++) {
    const value = condition();
    if (value) return value;
    await sleep(10);
  }
  throw new Error(`Gave up waiting for ${condition}`);
}

/** Adds markup to the page, and returns the first game in it. */
export async function mount(markup) {
  const box = Object.assign(document.createElement('div'), { className: 'mounted' });
  document.body.append(box);
  box.innerHTML = markup;
  await nextFrame();
  return box.querySelector(GAMES);
}

export function unmount() {
  for (const box of document.querySelectorAll('.mounted')) box.remove();
  scrollTo(0, 0);
}

/** Stands for a reload: a new element from the same markup. test/package reloads real pages. */
export async function reload(game) {
  const markup = game.outerHTML;
  unmount();
  await sleep();
  return mount(markup);
}

/** Scrolls the page until only a share of the board is left at the top of the window. */
export async function scrollBoardTo(game, share) {
  game.parentElement.style.paddingBottom = '200vh';
  const { bottom, height } = game.shadowRoot.querySelector('[part~=board]').getBoundingClientRect();
  scrollBy(0, bottom - height * share);
  await nextFrame();
}

/** Gives a suite a laptop's screen. */
export function useLaptopScreen() {
  before(() => setViewport({ width: 1280, height: 720 }));
  after(() => setViewport({ width: 800, height: 600 }));
}
