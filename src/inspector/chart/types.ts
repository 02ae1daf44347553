// A statechart as laid out by `npm run charts`. Each position is relative to the enclosing state.

export type Point = [x: number, y: number];

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A few words in one style. */
export interface Phrase {
  kind: 'event' | 'keyword' | 'guard' | 'action' | 'target' | 'actor';
  text: string;
}

/** Lines of text and the room that they need: a transition, an entry action or an invoked actor. */
export interface Label extends Box {
  lines: Phrase[][];
  transition?: string;
}

/** Every transition from one state to a sibling. */
export interface Arrow {
  from: string;
  to: string;
  points: Point[];
  labels: Label[];
}

export interface State extends Box {
  /** Dotted, such as `running.push`. The machine itself has the empty path. */
  path: string;
  name: string;
  type: 'atomic' | 'compound' | 'parallel' | 'final' | 'history';
  /** What is written inside the state, transitions that have no arrow included. */
  notes: Label[];
  children: State[];
  arrows: Arrow[];
  /** The line from the initial marker to the first child. */
  initial: Point[];
}

export interface Chart {
  full: State;
  /** The states alone, small enough to take in at a glance. */
  outline: State;
}
