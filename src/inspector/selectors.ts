// From the inspector's snapshot to the values that its templates draw.
import type { AnyActorRef, AnyMachineSnapshot, SnapshotFrom } from 'xstate';
import { findNode, type ActorNode } from './actors.js';
import { LAYOUTS } from './chart/layouts.js';
import { leafPaths } from './chart/names.js';
import type { State } from './chart/types.js';
import { newStates, type Entry } from './log.js';
import type { inspectorMachine } from './machine.js';
import { listOffers, type Offer } from './sendable.js';

/** One statechart at one moment. */
export interface Scene {
  tree: ActorNode;
  actor: AnyActorRef;
  name: string;
  snapshot: AnyMachineSnapshot;
  /** Missing for a machine that `npm run charts` has not drawn. */
  chart?: State;
  /** The log, less any hidden ticks. */
  entries: readonly Entry[];
  /** The last of them at that moment. */
  entry?: Entry;
  isPast: boolean;
  offers: Offer[];
  /** `null` for a game that has no clock. */
  hidesTicks: boolean | null;
}

/** `null` while there is no game. */
export function selectScene(state: SnapshotFrom<typeof inspectorMachine>): Scene | null {
  const { target, picked, logs, moment } = state.context;
  const tree = moment?.tree ?? state.context.tree;
  const game = tree && target && findNode(tree, target.actor);
  if (!game) return null;
  const { actor, name, snapshot } = findNode(tree, picked) ?? game;
  if (!snapshot) return null;

  const hidesTicks = state.matches({ ticks: 'hidden' });
  const isListed = (entry: Entry): boolean => !(hidesTicks && entry.isRoutineTick);
  const log = logs.get(actor) ?? [];
  const layout = LAYOUTS.find(({ full }) => full.name === snapshot.machine.id);
  return {
    tree,
    actor,
    name,
    snapshot,
    chart: layout?.[state.value.detail],
    entries: log.filter(isListed),
    entry: (moment ? logUntil(log, moment, actor, snapshot) : log).findLast(isListed),
    isPast: moment !== null,
    offers: moment ? [] : listOffers(snapshot),
    hidesTicks: game.snapshot?.machine.events.includes('tick') ? hidesTicks : null,
  };
}

/** The moment may come from another actor's log, or have dropped off the end of its own. */
function logUntil(
  log: readonly Entry[],
  moment: Entry,
  actor: AnyActorRef,
  snapshot: AnyMachineSnapshot,
): readonly Entry[] {
  if (moment.actor === actor)
    return [...log.filter(({ number }) => number < moment.number), moment];
  return log.slice(0, log.findIndex(({ after }) => after === snapshot) + 1);
}

/** Of several active states, the one that was entered last. */
export function stateToFollow({ snapshot, entries, entry }: Scene): string {
  const active = leafPaths(snapshot.value);
  const past = entries.filter(({ number }) => number <= (entry?.number ?? -1));
  const change = past.findLast(({ before, after }) => newStates(before, after).length > 0);
  const entered = change ? newStates(change.before, change.after) : [];
  return entered.find((path) => active.includes(path)) ?? active[0];
}
