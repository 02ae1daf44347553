import fc from 'fast-check';
import { orThrow } from '../../../src/core/result.js';

/** Checks a property on the same cases every run. */
export const check = (property, numRuns = 60) => fc.assert(property, { seed: 1, numRuns });

export const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`);

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Makes any later mutation throw. */
export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

/** Numbers that each pick one of the actions on offer. */
export const choices = (maxLength) => fc.array(fc.nat(), { maxLength, size: 'max' });

/** Plays a game by such numbers, and gives its actions and every position on the way. */
export function playChoices(apply, actionsOnOffer, start, picks) {
  const positions = [start];
  const actions = [];
  for (const pick of picks) {
    const offered = actionsOnOffer(positions.at(-1));
    if (!offered.length) break;
    actions.push(offered[pick % offered.length]);
    positions.push(orThrow(apply(positions.at(-1), actions.at(-1))).game);
  }
  return { positions, actions, game: positions.at(-1) };
}

/** Values of every sort, half of them shaped like actions. */
export const anyAction = () => {
  const anything = fc.anything({ withBigInt: true, withNullPrototype: true, maxDepth: 2 });
  const field = fc.oneof(
    fc.constantFrom('N', 'E', 'S', 'W', 'n', 'NE', 1, -1, 0, 3, 7, 1.5, NaN, [0, 0], [9, -1], [0]),
    anything,
  );
  const type = fc.constantFrom('hop', 'tick', 'rotate', 'push', 'step', 'walk', 'end', 'toString');
  return fc.oneof(anything, fc.record({ type, to: field, by: field, side: field, line: field }));
};

/** Starts an actor and gathers what it emits. An error in the actor fails the test. */
export function listenTo(actor) {
  const played = [];
  const refused = [];
  actor.on('played', ({ action }) => played.push(action));
  actor.on('refused', ({ error }) => refused.push(error.code));
  actor.start();
  const snapshot = () => {
    const current = actor.getSnapshot();
    if (current.status === 'error') throw current.error;
    return current;
  };
  return {
    actor,
    played,
    refused,
    send: (...events) =>
      events.forEach((event) => actor.send(typeof event === 'string' ? { type: event } : event)),
    play: (...actions) => actions.forEach((action) => actor.send({ type: 'play', action })),
    state: () => nameOf(snapshot().value),
    match: () => snapshot().context,
    game: () => snapshot().context.game,
  };
}

const nameOf = (value) =>
  typeof value === 'string'
    ? value
    : Object.entries(value).map(([parent, child]) => `${parent}.${nameOf(child)}`)[0];

/** The states that a chart can rest in: its leaves, but for final ones, which it passes through. */
export const restingStates = (node) =>
  Object.values(node.states).flatMap((child) => {
    if (child.type === 'final') return [];
    return child.type === 'atomic' ? [child.path.join('.')] : restingStates(child);
  });
