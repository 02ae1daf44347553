// What the tests that hold for both elements need to know of each.
import { REAL_TIME } from '../../src/grenouilloland/clock.js';
import '../../src/index.js';
import pondWon from '../saves/grenouilloland-classic-won.json';
import pondMid from '../saves/grenouilloland-fair-mid.json';
import mazeWon from '../saves/labyrinthe-junior-finished.json';
import mazeMid from '../saves/labyrinthe-fixed-options.json';
import { all, click, mount, part, sleep, textOf, unmount } from './support.js';

export const POND = {
  tag: 'grenouillo-land',
  attributes: 'seed="pike 1"',
  move: { type: 'hop', to: 'N' },
  option: ['size', 8],
  mid: pondMid,
  won: pondWon,
  loadedStatus: 'paused',
};

export const MAZE = {
  tag: 'labyrinthe-game',
  attributes: 'seed="key" seats="human human"',
  move: { type: 'push', side: 'N', line: 1 },
  option: ['cards', 3],
  mid: mazeMid,
  won: mazeWon,
  loadedStatus: 'running',
};

export const markupOf = ({ tag, attributes }, more = '') =>
  `<${tag} ${more} ${attributes}></${tag}>`;

/** Describes a topic once for each element. The frog's clock ticks only when a test says so. */
export function describeBoth(topic, body) {
  for (const kind of [POND, MAZE]) {
    describe(`<${kind.tag}> ${topic}`, () => {
      beforeEach(() => replace(REAL_TIME, 'setTimeout', () => 0));
      body({ ...kind, kind, open: (more) => mount(markupOf(kind, more)) });
    });
  }
}

const undoings = [];

/** Replaces a method until the end of the test. */
export function replace(owner, name, replacement) {
  const original = owner[name];
  owner[name] = replacement;
  undoings.push(() => (owner[name] = original));
}

/** Listens until the end of the test, and returns the events as they come. */
export function overhear(target, ...types) {
  const events = [];
  // Plain copies: the runner hangs on reporting a failure that holds a node.
  const note = ({ type, detail, key }) => events.push({ type, detail, key });
  for (const type of types) {
    target.addEventListener(type, note);
    undoings.push(() => target.removeEventListener(type, note));
  }
  return events;
}

export function catchWarnings() {
  const warnings = [];
  replace(console, 'warn', (text) => warnings.push(text));
  return warnings;
}

afterEach(async () => {
  unmount();
  // A removed element pauses a moment later, and may then use the storage.
  await sleep(0);
  while (undoings.length) undoings.pop()();
  localStorage.clear();
});

export const shows = (game, name) => !!part(game, name);

export const actionsOf = (game) => JSON.parse(game.save()).actions;

/** A save without its last actions. */
export const shortened = (record, count = 1) =>
  JSON.stringify({ ...record, actions: record.actions.slice(0, -count) });

/** Wins a recorded game by playing its last action. */
export function finish(game, record) {
  game.load(shortened(record));
  game.resume();
  return game.play(record.actions.at(-1));
}

export function begin(game, move) {
  game.start();
  return game.play(move);
}

export async function chooseInMenu(game, label) {
  await click(part(game, 'menu-button'));
  await click(all(game, '[role^=menuitem]').find((item) => textOf(item) === label));
}
