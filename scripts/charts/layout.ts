// Lays a machine out from the inside: each state's children are placed by ELK, which gives the
// state its size for the level above. Arrows join siblings only, so the levels are independent.
import ELK, { type ElkExtendedEdge, type ElkNode, type ElkPoint } from 'elkjs';
import type { AnyStateNode } from 'xstate';
import {
  LABEL_PADDING,
  LETTER_WIDTH,
  LINE_HEIGHT,
  MARKER_RADIUS,
  NAME_HEIGHT,
  NAME_SIZE,
  NOTE_MARGIN,
  TEXT_SIZE,
} from '../../src/inspector/chart/metrics.js';
import { statePath, transitionId } from '../../src/inspector/chart/names.js';
import type { Arrow, Label, Note, Phrase, Point, State } from '../../src/inspector/chart/types.js';
import {
  describeState,
  describeTransition,
  longestLine,
  siblingTarget,
  transitionsOf,
  wrap,
} from './wording.js';

/** Where lines of text break. */
const LETTERS = { arrow: 12, leaf: 22, compound: 62 };
const PADDING = 10;
const INITIAL = '(initial)';

const ELK_OPTIONS = {
  'elk.algorithm': 'layered',
  // A tall chart fits in a column beside the game, and on a phone.
  'elk.direction': 'DOWN',
  'elk.padding': '[top=0,left=0,bottom=0,right=0]',
  'elk.edgeRouting': 'ORTHOGONAL',
  'elk.spacing.nodeNode': '14',
  'elk.spacing.edgeNode': '12',
  'elk.spacing.edgeEdge': '10',
  'elk.layered.spacing.nodeNodeBetweenLayers': '15',
  'elk.layered.spacing.edgeNodeBetweenLayers': '15',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '8',
  // States follow the order in which the machine declares them.
  'elk.layered.cycleBreaking.strategy': 'MODEL_ORDER',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
};

const measure = (lines: Phrase[][]): Label => ({
  x: 0,
  y: 0,
  width: Math.ceil(longestLine(lines) * LETTER_WIDTH * TEXT_SIZE) + 2 * LABEL_PADDING.x,
  height: lines.length * LINE_HEIGHT + 2 * LABEL_PADDING.y,
  lines,
});

/** A state's name and notes, with nothing inside it yet. */
function layOutHeading(node: AnyStateNode): State {
  const isLeaf = Object.keys(node.states).length === 0;
  const notes: Note[] = [];
  let bottom = NAME_HEIGHT - 2;
  for (const wording of describeState(node, isLeaf ? LETTERS.leaf : LETTERS.compound)) {
    const note = { ...measure(wording.lines), ...wording, x: NOTE_MARGIN, y: bottom };
    notes.push(note);
    bottom += note.height;
  }
  const final = node.type === 'final';
  const nameWidth =
    Math.ceil(node.key.length * LETTER_WIDTH * NAME_SIZE) +
    2 * LABEL_PADDING.x +
    (final ? 4 * MARKER_RADIUS : 0);
  return {
    path: statePath(node),
    name: node.key,
    final,
    x: 0,
    y: 0,
    width: Math.max(nameWidth, ...notes.map(({ width }) => width)) + 2 * NOTE_MARGIN,
    height: notes.length > 0 ? bottom + NOTE_MARGIN : NAME_HEIGHT,
    notes,
    children: [],
    arrows: [],
    initial: [],
  };
}

const arrowsInside = (node: AnyStateNode): Omit<Arrow, 'points'>[] =>
  Object.values(node.states)
    .flatMap(transitionsOf)
    .flatMap((transition) => {
      const to = siblingTarget(transition)?.key;
      const label = measure(wrap(describeTransition(transition), LETTERS.arrow));
      return to
        ? { transition: transitionId(transition), from: transition.source.key, to, label }
        : [];
    });

export async function layOut(node: AnyStateNode): Promise<State> {
  const heading = layOutHeading(node);
  const children = await Promise.all(Object.values(node.states).map(layOut));
  if (children.length === 0) return heading;

  const arrows = arrowsInside(node);
  const boxes: ElkNode[] = children.map(({ name, width, height }) => ({ id: name, width, height }));
  const edges: ElkExtendedEdge[] = arrows.map(({ transition, from, to, label }) => ({
    id: transition,
    sources: [from],
    targets: [to],
    labels: [{ ...label, text: transition, layoutOptions: { 'elk.edgeLabels.inline': 'true' } }],
  }));
  if (node.type === 'compound') {
    boxes.unshift({ id: INITIAL, width: 2 * MARKER_RADIUS, height: 0 });
    edges.push({ id: INITIAL, sources: [INITIAL], targets: [node.initial.target[0].key] });
  }
  const graph = await new ELK().layout<ElkNode>({
    id: node.id,
    layoutOptions: ELK_OPTIONS,
    children: boxes,
    edges,
  });

  const { width: innerWidth = 0, height: innerHeight = 0 } = graph;
  const width = Math.ceil(Math.max(heading.width, innerWidth + 2 * PADDING));
  const place = ({ x = 0, y = 0 }: Partial<ElkPoint> = {}): ElkPoint => ({
    x: Math.round(x + (width - innerWidth) / 2),
    y: Math.round(y + heading.height + MARKER_RADIUS),
  });
  const edge = (id: string): ElkExtendedEdge | undefined =>
    graph.edges?.find((found) => found.id === id);
  const route = (id: string): Point[] =>
    (edge(id)?.sections ?? [])
      .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
      .map(place)
      .map(({ x, y }) => [x, y]);

  return {
    ...heading,
    width,
    height: Math.ceil(heading.height + MARKER_RADIUS + innerHeight + PADDING),
    children: children.map((child) => ({
      ...child,
      ...place(graph.children?.find(({ id }) => id === child.name)),
    })),
    arrows: arrows.map((arrow) => ({
      ...arrow,
      points: route(arrow.transition),
      label: { ...arrow.label, ...place(edge(arrow.transition)?.labels?.[0]) },
    })),
    initial: route(INITIAL),
  };
}
