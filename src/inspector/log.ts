// Each statechart has a log of its own, so that a busy one cannot push out another's events.
import type { AnyActorRef } from 'xstate';
import { findNode } from './actors.js';
import { leafPaths } from './chart/names.js';
import type { Step } from './recorder.js';

/** The entries kept for each actor. Contexts share most of their data, so each costs little. */
export const LOG_LIMIT = 200;

export interface Entry extends Step {
  number: number;
}

/** Oldest first. */
export type Logs = ReadonlyMap<AnyActorRef, readonly Entry[]>;

export function append(logs: Logs, step: Step): Logs {
  const log = logs.get(step.actor) ?? [];
  const last = log.at(-1);
  // An inspector that was only moved has missed nothing.
  if (!step.event && step.after === last?.after) return logs;
  const entry = { ...step, number: (last?.number ?? -1) + 1 };
  const living = [...logs].filter(([actor]) => findNode(step.tree, actor));
  return new Map(living).set(step.actor, [...log, entry].slice(-LOG_LIMIT));
}

/** The innermost states that are active in `to` and were not in `from`. */
export function newStates(from: Step['before'], to: Step['after']): string[] {
  const earlier = leafPaths(from.value);
  return leafPaths(to.value).filter((path) => !earlier.includes(path));
}

/** A tick, or the news of one. The tick that changes a state, as by ending the game, is no noise. */
export const isRoutineTick = ({ event, before, after }: Step): boolean =>
  (event?.type === 'tick' || event?.action?.type === 'tick') &&
  newStates(before, after).length === 0;
