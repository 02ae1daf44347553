// A machine lists in `meta.sendable` the whole events that a person may send it. The rest are its
// actors' business.
import type { AnyEventObject, AnyMachineSnapshot } from 'xstate';
import { transitionId } from './chart/names.js';

/** An event that the statechart would take now. */
export interface Offer {
  event: AnyEventObject;
  /** The transitions that would take it. */
  transitions: string[];
}

interface Meta {
  sendable?(context: unknown): AnyEventObject[];
}

export function listOffers(snapshot: AnyMachineSnapshot): Offer[] {
  const { machine, context, status } = snapshot;
  const meta: Meta | undefined = machine.root.meta;
  const events = status === 'active' ? (meta?.sendable?.(context) ?? []) : [];
  return events
    .filter((event) => snapshot.can(event))
    .map((event) => ({
      event,
      transitions: machine.getTransitionData(snapshot, event).map(transitionId),
    }));
}
