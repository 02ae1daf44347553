// Listens to the actor's system rather than to `element.inspect`, which belongs to the page. Only
// the system tells which transitions were taken, eventless ones included.
import type { AnyActor, AnyEventObject, AnyMachineSnapshot } from 'xstate';
import { leafPaths, transitionId } from './chart/names.js';
import type { Marks } from './chart/draw.js';

/** The steps kept. Contexts share most of their data, so each step costs little. */
export const LOG_LIMIT = 200;

/** One event, and the statechart as it left it. */
export interface Step extends Marks {
  number: number;
  /** `null` for the moment at which the inspector joined. */
  event: AnyEventObject | null;
  context: unknown;
  contextBefore: unknown;
}

export class Recorder {
  /** Oldest first, and never empty. */
  steps: readonly Step[] = [];
  #latest?: AnyMachineSnapshot;

  constructor(readonly actor: AnyActor) {
    this.#add(null, actor.getSnapshot(), []);
  }

  /** Records until the returned function is called. It may then be started again. */
  start(onStep: () => void): () => void {
    const { actor } = this;
    if (actor.getSnapshot() !== this.#latest) this.#add(null, actor.getSnapshot(), []);
    let taken: string[] = [];
    const subscription = actor.system.inspect((seen) => {
      if (seen.actorRef !== actor) return;
      if (seen.type === '@xstate.microstep') taken.push(...seen._transitions.map(transitionId));
      if (seen.type !== '@xstate.snapshot') return;
      this.#add(seen.event, seen.snapshot as AnyMachineSnapshot, taken);
      taken = [];
      onStep();
    });
    return () => subscription.unsubscribe();
  }

  #add(event: Step['event'], snapshot: AnyMachineSnapshot, transitions: string[]): void {
    const step: Step = {
      number: (this.steps.at(-1)?.number ?? -1) + 1,
      event,
      states: leafPaths(snapshot.value),
      transitions,
      context: snapshot.context,
      contextBefore: (event && this.#latest ? this.#latest : snapshot).context,
    };
    this.steps = [...this.steps, step].slice(-LOG_LIMIT);
    this.#latest = snapshot;
  }
}
