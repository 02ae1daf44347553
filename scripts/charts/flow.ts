// Places the children of a compound state, and the arrows between them, with ELK. It tries both
// directions and several widths of label, since none is the most compact for every state.
import ELK, { type ElkExtendedEdge, type ElkNode, type ElkPoint } from 'elkjs';
import type { AnyStateNode } from 'xstate';
import { MARKER_RADIUS } from '../../src/inspector/chart/metrics.js';
import type { Label, Point, State } from '../../src/inspector/chart/types.js';
import { extentOf, moveBox, withoutRepeats, type Inside } from './boxes.js';
import { stackLabels } from './labels.js';
import { wrapStates } from './tiling.js';
import { describeTransition, siblingTarget, transitionsOf, type Wording } from './wording.js';

const INITIAL = '(initial)';
const GAP = 10;
const LABEL_WIDTHS = [70, 130, 260];

type Style = Record<string, string>;

const USUAL: Style[] = ['DOWN', 'RIGHT'].map((direction) => ({ 'elk.direction': direction }));
/** At most two states abreast, or one. */
const NARROW: Style[] = ['2', '1'].map((bound) => ({
  'elk.direction': 'DOWN',
  'elk.layered.layering.strategy': 'COFFMAN_GRAHAM',
  'elk.layered.layering.coffmanGraham.layerBound': bound,
}));

const ELK_OPTIONS = {
  'elk.algorithm': 'layered',
  'elk.padding': '[top=0,left=0,bottom=0,right=0]',
  'elk.edgeRouting': 'ORTHOGONAL',
  'elk.spacing.nodeNode': '10',
  'elk.spacing.edgeNode': '8',
  'elk.spacing.edgeEdge': '8',
  'elk.spacing.componentComponent': '10',
  'elk.layered.spacing.nodeNodeBetweenLayers': '11',
  'elk.layered.spacing.edgeNodeBetweenLayers': '9',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '6',
  // States follow the order in which the machine declares them.
  'elk.layered.cycleBreaking.strategy': 'MODEL_ORDER',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
};

const elk = new ELK();

interface Link {
  from: string;
  to: string;
  wordings: Wording[];
}

/** Transitions with the same source and target share an arrow. */
function linksInside(node: AnyStateNode): Link[] {
  const links = new Map<string, Link>();
  for (const transition of Object.values(node.states).flatMap(transitionsOf)) {
    const [from, to] = [transition.source.key, siblingTarget(transition)?.key];
    if (!to) continue;
    const link = links.get(`${from} ${to}`) ?? { from, to, wordings: [] };
    link.wordings.push(describeTransition(transition));
    links.set(`${from} ${to}`, link);
  }
  return [...links.values()];
}

const round = ({ x = 0, y = 0 }: Partial<ElkPoint> = {}): Point => [Math.round(x), Math.round(y)];

const routeOf = (edge?: ElkExtendedEdge): Point[] =>
  (edge?.sections ?? [])
    .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
    .map(round);

async function flow(
  children: State[],
  links: Link[],
  first: string,
  style: Style,
  stacks: Label[][],
): Promise<Inside> {
  const marker =
    style['elk.direction'] === 'DOWN' ? { width: 2, height: 1 } : { width: 1, height: 2 };
  const graph = await elk.layout<ElkNode>({
    id: '(parent)',
    layoutOptions: { ...ELK_OPTIONS, ...style },
    children: [
      { id: INITIAL, width: marker.width * MARKER_RADIUS, height: marker.height * MARKER_RADIUS },
      ...children.map(({ name, width, height }) => ({ id: name, width, height })),
    ],
    edges: [
      ...links.map(({ from, to }, index) => ({
        id: `${from} ${to}`,
        sources: [from],
        targets: [to],
        labels: [
          {
            ...extentOf(stacks[index]),
            text: from,
            layoutOptions: { 'elk.edgeLabels.inline': 'true' },
          },
        ],
      })),
      { id: INITIAL, sources: [INITIAL], targets: [first] },
    ],
  });
  const { width = 0, height = 0, edges = [], children: placed = [] } = graph;
  return {
    width: Math.ceil(width),
    height: Math.ceil(height),
    children: children.map((child, index) => moveBox(child, ...round(placed[index + 1]))),
    arrows: links.map(({ from, to }, index) => {
      const [x, y] = round(edges[index].labels?.[0]);
      const { width } = extentOf(stacks[index]);
      const labels = stacks[index].map((label) => moveBox({ ...label, width }, x, y));
      return { from, to, points: routeOf(edges[index]), labels };
    }),
    initial: routeOf(edges.at(-1)),
  };
}

/** Several ways to place the same children. Those that no arrow touches go in rows underneath. */
export async function flowStates(
  node: AnyStateNode,
  all: State[],
  room: number,
): Promise<Inside[]> {
  const [links, first] = [linksInside(node), node.initial.target[0].key];
  const joined = new Set([first, ...links.flatMap(({ from, to }) => [from, to])]);
  const children = all.filter(({ name }) => joined.has(name));
  const withRest = (inside: Inside): Inside => {
    const rest = all.filter(({ name }) => !joined.has(name));
    const rows = wrapStates(rest, Math.max(room, inside.width)).children;
    const placed = [...inside.children, ...rows.map((one) => moveBox(one, 0, inside.height + GAP))];
    const inOrder = all.flatMap(({ name }) => placed.find((one) => one.name === name) ?? []);
    const { width, height } = extentOf([{ ...inside, x: 0, y: 0 }, ...placed]);
    return { ...inside, width, height, children: inOrder };
  };
  const stackings = withoutRepeats(
    LABEL_WIDTHS.map((width) => links.map(({ wordings }) => stackLabels(wordings, width))),
  );
  const flowsIn = (styles: Style[]): Promise<Inside[]> =>
    Promise.all(
      styles.flatMap((style) =>
        stackings.map((stacks) => flow(children, links, first, style, stacks).then(withRest)),
      ),
    );
  const usual = await flowsIn(USUAL);
  return usual.some(({ width }) => width <= room) ? usual : [...usual, ...(await flowsIn(NARROW))];
}
