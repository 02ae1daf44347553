/** The setup in hand, between those that undo and redo lead to. The nearest come first. */
export interface History {
  past: string[];
  setup: string;
  future: string[];
}

export const MOST_UNDOS = 100;

export const startHistory = (setup: string): History => ({ past: [], setup, future: [] });

export const advance = (history: History, setup: string): History => ({
  past: [history.setup, ...history.past].slice(0, MOST_UNDOS),
  setup,
  future: [],
});

export const undo = ({ past: [previous, ...past], setup, future }: History): History => ({
  past,
  setup: previous,
  future: [setup, ...future],
});

export const redo = ({ past, setup, future: [next, ...future] }: History): History => ({
  past: [setup, ...past],
  setup: next,
  future,
});
