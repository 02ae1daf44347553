// Reading a game through its parts, roles, labels and public methods.

export const all = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
export const parts = (game, name) => all(game, `[part~="${name}"]`);
export const part = (game, name) => parts(game, name)[0];
export const shows = (game, name) => !!part(game, name);

export function cell(game, [row, column]) {
  const cells = parts(game, 'cell');
  return cells[row * Math.sqrt(cells.length) + column];
}

/** The list or the slider whose label starts with some words. */
export const field = (game, label) =>
  all(game, 'label')
    .find((one) => textOf(one).startsWith(label))
    .querySelector('select, input');

export const menuItem = (game, label) =>
  parts(game, 'menu-item').find((item) => textOf(item) === label);

export const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();
export const labelOf = (element) => element.getAttribute('aria-label');
export const isDisabled = (element) => !!element.closest('[aria-disabled="true"], :disabled');

export const focused = (game) => game.shadowRoot.activeElement;
export const statusLine = (game) => textOf(part(game, 'status'));
export const spoken = (game) => textOf(all(game, '[aria-live]')[0]);

export const savedOf = (game) => JSON.parse(game.save());
export const actionsOf = (game) => savedOf(game).actions;
/** The whole position, hidden parts included. */
export const gameOf = (game) => game.actor.getSnapshot().context.game;

export function middleOf(element): [number, number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [Math.round(left + width / 2), Math.round(top + height / 2)];
}

/** In pixels, from the middle of one element to the middle of another. */
export function distanceBetween(one, other) {
  const [[x, y], [otherX, otherY]] = [one, other].map(middleOf);
  return Math.hypot(x - otherX, y - otherY);
}

/** WebKit's driver leaves its window inactive, where nothing is drawn as focused at all. */
export function lacksRing(element) {
  const { outlineStyle, boxShadow } = getComputedStyle(element);
  const hasRing = element.matches('[part=board]')
    ? / 0px 0px 0px [345]px$/.test(boxShadow)
    : outlineStyle === 'solid';
  return element.matches(':focus') && !hasRing;
}
