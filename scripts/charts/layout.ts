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
import type { Point, State } from '../../src/inspector/chart/types.js';
import { extentOf, mostCompact, moveBox, withoutRepeats, type Inside } from './boxes.js';
import { flowStates } from './flow.js';
import { listLabels } from './labels.js';
import { tileRegions, wrapStates } from './tiling.js';
import { describeState, type Wording } from './wording.js';

/** The width to aim for: that of the chart's window when a game stands beside the inspector. */
const CHART_WIDTH = 560;
/** An outline fits a phone, unless it has regions, which would make it too tall. */
const OUTLINE_WIDTH = 400;
const LEAF_WIDTH = { narrow: 150, wide: 230 };
const PADDING = 8;

/** A state's name and notes, with nothing inside it yet. */
function layOutHeading(node: AnyStateNode, wordings: Wording[], room: number): State {
  const notes = listLabels(wordings, room - 2 * NOTE_MARGIN).map((note) =>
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

/** Every state, transition, action and invoked actor. */
export async function layOut(node: AnyStateNode, room = CHART_WIDTH): Promise<State> {
  const [nodes, wordings] = [Object.values(node.states), describeState(node)];
  if (nodes.length === 0) {
    const isRegion = node.parent?.type === 'parallel';
    const leafRoom = LEAF_WIDTH[room > CHART_WIDTH / 2 ? 'wide' : 'narrow'];
    return layOutHeading(node, wordings, isRegion ? room : leafRoom);
  }
  // Children may take the whole width, or half of it so as to stand side by side.
  const families = await Promise.all(
    [1, 1 / 2].map((share) =>
      Promise.all(nodes.map((child) => layOut(child, (room - 2 * PADDING) * share))),
    ),
  );
  const insides = await Promise.all(
    withoutRepeats(families).map((children) =>
      node.type === 'parallel'
        ? tileRegions(children)
        : flowStates(node, children, room - 2 * PADDING),
    ),
  );
  const candidates = insides
    .flat()
    .map((inside) => enclose(layOutHeading(node, wordings, Math.max(room, inside.width)), inside));
  return mostCompact(candidates, room);
}

/** The states alone. */
export function layOutOutline(
  node: AnyStateNode,
  room = node.type === 'parallel' ? CHART_WIDTH : OUTLINE_WIDTH,
): State {
  const [heading, inner] = [layOutHeading(node, [], room), room - 2 * PADDING];
  const children = Object.values(node.states).map((child) => layOutOutline(child, inner));
  return children.length > 0 ? enclose(heading, wrapStates(children, inner)) : heading;
}
