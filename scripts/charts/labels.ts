// Breaks wordings into lines, and measures them.
import {
  LABEL_PADDING,
  LETTER_WIDTH,
  LINE_HEIGHT,
  TEXT_SIZE,
} from '../../src/inspector/chart/metrics.js';
import type { Label, Phrase } from '../../src/inspector/chart/types.js';
import { extentOf, moveBox } from './boxes.js';
import type { Wording } from './wording.js';

const COLUMN_GAP = 10;

const widthOf = (line: Phrase[]): number =>
  Math.ceil(line.map(({ text }) => text).join(' ').length * LETTER_WIDTH * TEXT_SIZE) +
  2 * LABEL_PADDING.x;

/** Breaks between phrases, so that no line is wider than `room` unless one phrase is. */
function wrap(phrases: Phrase[], room: number): Phrase[][] {
  const lines: Phrase[][] = [];
  for (const phrase of phrases) {
    const line = lines.at(-1);
    if (line && widthOf([...line, phrase]) <= room) line.push(phrase);
    else lines.push([phrase]);
  }
  return lines;
}

/** One label under another, from the origin. */
export function stackLabels(wordings: Wording[], room: number): Label[] {
  let bottom = 0;
  return wordings.map(({ phrases, transition }) => {
    const lines = wrap(phrases, room);
    const [y, height] = [bottom, lines.length * LINE_HEIGHT + 2 * LABEL_PADDING.y];
    bottom += height;
    return { x: 0, y, width: Math.max(...lines.map(widthOf)), height, lines, transition };
  });
}

/** In two columns, if they fit side by side and save enough height. */
export function listLabels(wordings: Wording[], room: number): Label[] {
  const single = stackLabels(wordings, room);
  const splits = wordings.slice(1).map((_, index) => {
    const left = stackLabels(wordings.slice(0, index + 1), room);
    const x = extentOf(left).width + COLUMN_GAP;
    const right = stackLabels(wordings.slice(index + 1), room);
    return [...left, ...right.map((label) => moveBox(label, x, 0))];
  });
  return splits
    .filter((labels) => extentOf(labels).width <= room)
    .filter((labels) => extentOf(labels).height < extentOf(single).height * 0.8)
    .reduce(
      (best, other) => (extentOf(other).height < extentOf(best).height ? other : best),
      single,
    );
}
