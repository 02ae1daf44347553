// Lays a machine out from the inside: placing a state's children gives that state its size for the
// level above. Arrows join siblings only, so the levels are independent.
import type { AnyStateNode } from 'xstate';
import {
  LABEL_PADDING,
  LETTER_WIDTH,
  MARKER_RADIUS,
  NAME_HEIGHT,
  NAME_SIZE,
  NOTE_MARGIN,
} from '../../src/inspector/chart/metrics.js';
import { statePath } from '../../src/inspector/chart/names.js';
import type { Detail, Point, State } from '../../src/inspector/chart/types.js';
import { extentOf, mostCompact, moveBox, type Inside } from './boxes.js';
import { flowStates } from './flow.js';
import { stackLabels } from './labels.js';
import { tileRegions } from './regions.js';
import { describeState } from './wording.js';

/** The width to aim for: that of the chart's window when a game stands beside the inspector. */
const CHART_WIDTH = 560;
const LEAF_WIDTH = 230;
const PADDING = 8;

/** A state's name and notes, with nothing inside it yet. */
function layOutHeading(node: AnyStateNode, detail: Detail, room: number): State {
  const notes = stackLabels(describeState(node, detail), room - 2 * NOTE_MARGIN).map((note) =>
    moveBox(note, NOTE_MARGIN, NAME_HEIGHT - 2),
  );
  const nameWidth =
    NOTE_MARGIN +
    Math.ceil(node.key.length * LETTER_WIDTH * NAME_SIZE) +
    2 * LABEL_PADDING.x +
    (node.type === 'final' ? 4 * MARKER_RADIUS : 0);
  const { width, height } = extentOf(notes);
  return {
    path: statePath(node),
    name: node.key,
    type: node.type,
    x: 0,
    y: 0,
    width: Math.max(nameWidth, width) + NOTE_MARGIN,
    height: Math.max(NAME_HEIGHT, height + NOTE_MARGIN),
    notes,
    children: [],
    arrows: [],
    initial: [],
  };
}

/** Centres the children under the heading. */
function enclose(heading: State, inside: Inside): State {
  const width = Math.max(heading.width, inside.width + 2 * PADDING);
  const [left, top] = [Math.floor((width - inside.width) / 2), heading.height];
  const movePoint = ([x, y]: Point): Point => [x + left, y + top];
  return {
    ...heading,
    width,
    height: top + inside.height + PADDING,
    children: inside.children.map((child) => moveBox(child, left, top)),
    arrows: inside.arrows.map((arrow) => ({
      ...arrow,
      points: arrow.points.map(movePoint),
      labels: arrow.labels.map((label) => moveBox(label, left, top)),
    })),
    initial: inside.initial.map(movePoint),
  };
}

export async function layOut(
  node: AnyStateNode,
  detail: Detail,
  room = CHART_WIDTH,
): Promise<State> {
  const nodes = Object.values(node.states);
  if (nodes.length === 0) return layOutHeading(node, detail, Math.min(room, LEAF_WIDTH));

  const candidates: State[] = [];
  // Children may take the whole width, or half of it so as to stand side by side.
  for (const share of [1, 1 / 2]) {
    const childRoom = (room - 2 * PADDING) * share;
    const children = await Promise.all(nodes.map((child) => layOut(child, detail, childRoom)));
    const insides =
      node.type === 'parallel' ? tileRegions(children) : await flowStates(node, children, detail);
    for (const inside of insides) {
      const heading = layOutHeading(node, detail, Math.max(room, inside.width));
      candidates.push(enclose(heading, inside));
    }
  }
  return mostCompact(candidates, room);
}
