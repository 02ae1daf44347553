// What the component tests share. Clicks and keys are the browser's own, not synthetic events.
import { sendKeys, sendMouse } from '@web/test-runner-commands';

export const isChromium = 'userAgentData' in navigator;

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Waits for the three frames that a change can be spread over, and for the observers. */
export async function settle() {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  await sleep(0);
}

/** Waits for a condition, however slow the machine. */
export async function until(condition, what = String(condition)) {
  for (let tries = 0; tries < 750; tries++) {
    const value = condition();
    if (value) return value;
    await sleep(20);
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** Adds markup to the page, and returns the first game in it. */
export async function mount(markup) {
  const box = Object.assign(document.createElement('div'), { className: 'mounted' });
  document.body.append(box);
  box.innerHTML = markup;
  await settle();
  return box.querySelector('grenouillo-land, labyrinthe-game');
}

export function unmount() {
  for (const box of document.querySelectorAll('.mounted')) box.remove();
  scrollTo(0, 0);
}

export const all = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
export const parts = (game, name) => all(game, `[part~="${name}"]`);
export const part = (game, name) => parts(game, name)[0];
export function cell(game, [row, column]) {
  const cells = parts(game, 'cell');
  return cells[row * Math.sqrt(cells.length) + column];
}
export const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();

/** The details of the events of one type, as they come. */
export function heard(target, type) {
  const details = [];
  target.addEventListener(type, (event) => details.push(event.detail));
  return details;
}

export function middleOf(element): [number, number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [Math.round(left + width / 2), Math.round(top + height / 2)];
}

export async function click(element) {
  // An end screen arrives after the last scene, and cannot be clicked before.
  for (const animation of element.closest('.late')?.getAnimations() ?? []) animation.finish();
  element.scrollIntoView({ block: 'nearest' });
  await sendMouse({ type: 'click', position: middleOf(element) });
  await settle();
}

export async function press(...keys) {
  for (const key of keys) {
    await sendKeys({ press: key });
    await settle();
  }
}
