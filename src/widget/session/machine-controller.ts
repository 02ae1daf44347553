// The bridge between XState and Lit. One actor lives as long as its element, so moving the element
// cannot reset the game, and an inspector never has to attach again.
import type { ReactiveControllerHost } from 'lit';
import {
  createActor,
  toObserver,
  type Actor,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type InspectionEvent,
  type Observer,
} from 'xstate';
import type { Notice, Status } from '../../core/chart.js';
import type { Attempt, GameError } from '../../core/result.js';
import type { GameTypes, MatchOf, PlayedOf } from '../kit.js';

/** An XState inspection observer, or just its `next` function. */
export type Inspect = Observer<InspectionEvent> | ((event: InspectionEvent) => void);

/** What one event did to the statechart. */
export interface Step<T extends GameTypes> {
  /** The type of the event. */
  cause: string;
  from: Status;
  to: Status;
  played: PlayedOf<T>[];
  match: MatchOf<T>;
}

function statusOf({ value }: AnyMachineSnapshot): Status {
  if (typeof value === 'string') return value as Status;
  return value.running === 'paused' ? 'paused' : 'running';
}

export class MachineController<T extends GameTypes> {
  readonly actor: Actor<AnyStateMachine>;
  readonly #onStep: (step: Step<T>) => void;
  readonly #steps: Step<T>[] = [];
  #refusal?: GameError;
  #inspect: Inspect | null = null;

  constructor(
    host: ReactiveControllerHost,
    machine: AnyStateMachine,
    onStep: (step: Step<T>) => void,
  ) {
    this.#onStep = onStep;
    this.actor = createActor(machine).start();
    let from = this.status;
    let played: PlayedOf<T>[] = [];

    this.actor.on('*', (notice: Notice<T['game'], T['action']>) => {
      if (notice.type === 'played') played.push(notice);
      else this.#refusal = notice.error;
    });
    // Unlike a subscription, inspection tells which event led to a snapshot.
    this.actor.system.inspect((event) => {
      if (event.type === '@xstate.snapshot' && event.actorRef === this.actor) {
        const to = this.status;
        this.#steps.push({ cause: event.event.type, from, to, played, match: this.match });
        [from, played] = [to, []];
        // Listeners may call back into the game, so they wait until the actor is at rest.
        queueMicrotask(() => this.#flush());
        host.requestUpdate();
      }
      this.#forward(event);
    });
  }

  get status(): Status {
    return statusOf(this.actor.getSnapshot());
  }

  get match(): MatchOf<T> {
    return this.actor.getSnapshot().context as MatchOf<T>;
  }

  get inspect(): Inspect | null {
    return this.#inspect;
  }

  /** An observer that comes late has missed the actor's birth, so it is told of that first. */
  set inspect(observer: Inspect | null) {
    if (observer === this.#inspect) return;
    this.#inspect = observer;
    const actorRef: AnyActorRef = this.actor;
    const origin = { actorRef, rootId: actorRef.sessionId };
    const snapshot = this.actor.getSnapshot();
    this.#forward({ ...origin, type: '@xstate.actor' });
    this.#forward({
      ...origin,
      type: '@xstate.snapshot',
      event: { type: 'xstate.init' },
      snapshot,
    });
  }

  send(event: AnyEventObject): Attempt {
    this.#refusal = undefined;
    this.actor.send(event);
    const error = this.#refusal as GameError | undefined;
    this.#flush();
    return error ? { ok: false, error } : { ok: true };
  }

  #flush(): void {
    for (let step; (step = this.#steps.shift());) this.#onStep(step);
  }

  #forward(event: InspectionEvent): void {
    try {
      if (this.#inspect) toObserver(this.#inspect).next?.(event);
    } catch (error) {
      // A faulty observer must not stop the game.
      reportError(error);
    }
  }
}
