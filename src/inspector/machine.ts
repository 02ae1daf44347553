// The inspector's own statechart: which game it has found, and what the reader is looking at.
import {
  assertEvent,
  assign,
  forwardTo,
  fromCallback,
  setup,
  type AnyActorRef,
  type EventObject,
} from 'xstate';
import type { ActorNode } from './actors.js';
import { isOwnRequest, leavesReplay, pastBoard } from './board.js';
import { append, type Entry, type Logs } from './log.js';
import { recorder, type Recorded } from './recorder.js';
import { finder, type Address, type Finding, type Problem, type Target } from './target.js';
import type { Zoom } from './viewport.js';

export interface InspectorContext {
  address: Address | null;
  problem: Problem;
  target: Target | null;
  /** The actors as they are now. */
  tree: ActorNode | null;
  logs: Logs;
  /** The actor whose chart is shown, if not the game. */
  picked: AnyActorRef | null;
  /** The past event that is shown. */
  moment: Entry | null;
  zoom: Zoom;
  /** The dotted paths of the context's open branches. */
  opened: readonly string[];
}

/** What the reader asks for. */
export type Request =
  | { type: 'pick'; actor: AnyActorRef }
  | { type: 'lookBack'; moment: Entry }
  | { type: 'goLive' }
  | { type: 'zoom'; zoom: Zoom }
  | { type: 'toggleTicks' }
  | { type: 'toggleOutline' }
  | { type: 'setOpen'; path: string; isOpen: boolean };

export type Ask = (request: Request) => void;

type InspectorEvent =
  Request | Finding | Recorded | { type: 'attach'; address: Address } | { type: 'detach' };

const NO_GAME = { target: null, tree: null, logs: new Map(), picked: null };

export const inspectorMachine = setup({
  types: {} as {
    context: InspectorContext;
    events: InspectorEvent;
  },
  actors: {
    finder,
    recorder,
    pastBoard,
    /** The element provides it: it keeps itself in view with the game. */
    placement: fromCallback<EventObject, Element>(() => {}),
  },
  guards: {
    replayWasClosed: ({ event }) => event.type === 'recorded' && leavesReplay(event.step),
  },
  actions: {
    noteAddress: assign(({ event }) => {
      assertEvent(event, 'attach');
      return { address: event.address };
    }),
    noteProblem: assign(({ event }) => {
      assertEvent(event, 'missing');
      return { ...NO_GAME, problem: event.problem };
    }),
    // An inspector that was only moved finds the same game, and keeps its logs.
    takeTarget: assign(({ context, event }) => {
      assertEvent(event, 'found');
      const { target } = event;
      return target.actor === context.target?.actor ? {} : { ...NO_GAME, target };
    }),
    record: assign(({ context: { logs }, event }) => {
      assertEvent(event, 'recorded');
      const { step } = event;
      return { tree: step.tree, logs: isOwnRequest(step) ? logs : append(logs, step) };
    }),
    pick: assign(({ event }) => {
      assertEvent(event, 'pick');
      return { picked: event.actor };
    }),
    noteMoment: assign(({ event }) => {
      assertEvent(event, 'lookBack');
      return { moment: event.moment };
    }),
    forgetMoment: assign({ moment: null }),
    showOnBoard: forwardTo('pastBoard'),
    zoom: assign(({ event }) => {
      assertEvent(event, 'zoom');
      return { zoom: event.zoom };
    }),
    setOpen: assign(({ context, event }) => {
      assertEvent(event, 'setOpen');
      const others = context.opened.filter((path) => path !== event.path);
      return { opened: event.isOpen ? [...others, event.path] : others };
    }),
  },
}).createMachine({
  id: 'inspector',
  type: 'parallel',
  context: {
    ...NO_GAME,
    address: null,
    problem: 'noName',
    moment: null,
    zoom: 'natural',
    opened: ['game'],
  },
  on: { zoom: { actions: 'zoom' }, setOpen: { actions: 'setOpen' } },
  states: {
    link: {
      initial: 'detached',
      on: { attach: { target: '.attached', actions: 'noteAddress' }, detach: '.detached' },
      states: {
        detached: {},
        attached: {
          invoke: { src: 'finder', input: ({ context }) => context.address! },
          initial: 'searching',
          on: {
            found: { target: '.inspecting', actions: 'takeTarget' },
            missing: { target: '.searching', actions: 'noteProblem' },
          },
          states: {
            searching: {},
            inspecting: {
              invoke: [
                { src: 'recorder', input: ({ context }) => context.target!.actor },
                { src: 'placement', input: ({ context }) => context.target!.element },
              ],
              initial: 'live',
              on: {
                recorded: { actions: 'record' },
                pick: { actions: 'pick' },
                lookBack: { target: '.past', actions: 'noteMoment' },
              },
              states: {
                live: {},
                past: {
                  invoke: {
                    id: 'pastBoard',
                    src: 'pastBoard',
                    input: ({ context }) => ({
                      game: context.target!.actor,
                      moment: context.moment!,
                    }),
                  },
                  exit: 'forgetMoment',
                  on: {
                    lookBack: { actions: ['noteMoment', 'showOnBoard'] },
                    goLive: 'live',
                    recorded: { guard: 'replayWasClosed', target: 'live', actions: 'record' },
                  },
                },
              },
            },
          },
        },
      },
    },
    ticks: {
      initial: 'shown',
      states: {
        shown: { on: { toggleTicks: 'hidden' } },
        hidden: { on: { toggleTicks: 'shown' } },
      },
    },
    detail: {
      initial: 'full',
      states: {
        full: { on: { toggleOutline: 'outline' } },
        outline: { on: { toggleOutline: 'full' } },
      },
    },
  },
});
