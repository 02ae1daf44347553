// Listens to the actors' system rather than to `element.inspect`, which belongs to the page. Only
// the system tells which transitions were taken, eventless ones included.
import {
  fromCallback,
  isMachineSnapshot,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type EventObject,
} from 'xstate';
import { listNodes, nameOf, readTree, type ActorNode } from './actors.js';
import { transitionId } from './chart/names.js';

/** One event, and what it did to the statechart that received it. */
export interface Step {
  actor: AnyActorRef;
  /** `null` for the moment at which the inspector joined. */
  event: AnyEventObject | null;
  /** The name of the actor that sent the event, if another one did. */
  sender?: string;
  transitions: string[];
  /** No transition took the event, though eventless ones may have followed it. */
  isIgnored: boolean;
  before: AnyMachineSnapshot;
  after: AnyMachineSnapshot;
  /** Every actor, as the event left it. */
  tree: ActorNode;
}

export type Recorded = { type: 'recorded'; step: Step };

type Course = Pick<Step, 'sender' | 'transitions' | 'isIgnored'>;

const stillness = (): Course => ({ transitions: [], isIgnored: false });

/** Reports where each statechart of the input's system stands, then each step that one takes. */
export const recorder = fromCallback<EventObject, AnyActorRef>(({ input, sendBack }) => {
  const latest = new WeakMap<AnyActorRef, AnyMachineSnapshot>();
  const courses = new WeakMap<AnyActorRef, Course>();
  const senders = new WeakMap<EventObject, string | undefined>();

  function report(actor: AnyActorRef, event: Step['event'], after: AnyMachineSnapshot): void {
    const [before, course] = [latest.get(actor) ?? after, courses.get(actor) ?? stillness()];
    latest.set(actor, after);
    courses.delete(actor);
    const step = { actor, event, before, after, tree: readTree(input), ...course };
    sendBack({ type: 'recorded', step } satisfies Recorded);
  }

  for (const { actor, snapshot } of listNodes(readTree(input))) {
    if (snapshot) report(actor, null, snapshot);
  }

  const subscription = input.system.inspect((seen) => {
    const actor = seen.actorRef as AnyActorRef;
    if (seen.type === '@xstate.event') {
      const source = seen.sourceRef as AnyActorRef | undefined;
      senders.set(seen.event, source && source !== actor ? nameOf(source) : undefined);
    } else if (seen.type === '@xstate.microstep') {
      const taken = seen._transitions.map(transitionId);
      const course = courses.get(actor);
      const sender = senders.get(seen.event);
      if (course) course.transitions.push(...taken);
      else courses.set(actor, { sender, transitions: taken, isIgnored: taken.length === 0 });
    } else if (seen.type === '@xstate.snapshot' && isMachineSnapshot(seen.snapshot)) {
      report(actor, seen.event, seen.snapshot);
    }
  });
  return () => subscription.unsubscribe();
});
