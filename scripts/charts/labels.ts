// Breaks wordings into lines, and measures them.
import {
  LABEL_PADDING,
  LETTER_WIDTH,
  LINE_HEIGHT,
  TEXT_SIZE,
} from '../../src/inspector/chart/metrics.js';
import type { Label, Phrase } from '../../src/inspector/chart/types.js';
import type { Wording } from './wording.js';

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
