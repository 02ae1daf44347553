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

/** Lines of text, and the room that they need. */
export interface Label extends Box {
  lines: Phrase[][];
}

/** Written inside a state: an entry action, an invoked actor, or a transition with no arrow. */
export interface Note extends Label {
  transition?: string;
}

/** A transition between two children of the same state. */
export interface Arrow {
  transition: string;
  from: string;
  to: string;
  points: Point[];
  label: Label;
}

export interface State extends Box {
  /** Dotted, such as `running.push`. The machine itself has the empty path. */
  path: string;
  name: string;
  final: boolean;
  notes: Note[];
  children: State[];
  arrows: Arrow[];
  /** The line from the initial marker to the first child. */
  initial: Point[];
}
