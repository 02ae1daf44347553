import { isInside, neighbour, type Direction, type Square } from '../../core/grid.js';
import { ARROW_KEYS, letterOf } from '../../widget/input/keys.js';
import type { Command } from '../../widget/view/controls.js';
import type { PondView } from '../rules/view.js';

/** By position on the keyboard, so these are ZQSD on AZERTY. */
const LETTER_KEYS: Partial<Record<string, Direction>> = {
  KeyW: 'N',
  KeyD: 'E',
  KeyS: 'S',
  KeyA: 'W',
};

export const wayOfKey = ({ key, code }: KeyboardEvent): Direction | undefined =>
  ARROW_KEYS[key] ?? LETTER_KEYS[code];

/** The tool of a still pond that a key stands for. */
export function toolOfKey(event: KeyboardEvent, tools: Command[]): Command | undefined {
  const name = { u: event.shiftKey ? 'redo' : 'undo', h: 'hint' }[letterOf(event)];
  return tools.find((tool) => tool.name === name);
}

/** The selector of the cell one step on from the one being read, or else from the frog. */
export function cellToExplore(view: PondView, from: Square | undefined, way: Direction): string {
  const start = from ?? view.frog.at;
  const next = neighbour(start, way);
  const [row, column] = isInside(next, view.pond.length) ? next : start;
  return `.row:nth-child(${row + 1} of .row) > :nth-child(${column + 1})`;
}
