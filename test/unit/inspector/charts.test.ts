import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createMachine } from 'xstate';
import { makeChartFiles, MACHINES } from '../../../scripts/charts/files.js';
import { layOut } from '../../../scripts/charts/layout.js';
import { LAYOUTS } from '../../../src/inspector/chart/layouts.js';
import { NAME_HEIGHT } from '../../../src/inspector/chart/metrics.js';

const allStates = (state) => [state, ...state.children.flatMap(allStates)];
const allNodes = (node) => [node, ...Object.values(node.states).flatMap(allNodes)];
const words = ({ lines }) =>
  lines
    .flat()
    .map(({ text }) => text)
    .join(' ');

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const segments = (points) =>
  points.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = points[index];
    return {
      x: Math.min(x, fromX),
      y: Math.min(y, fromY),
      width: Math.abs(x - fromX),
      height: Math.abs(y - fromY),
    };
  });

const thicken = ({ x, y, width, height }, by) => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** Everything that is wrong with the inside of one state. */
function faultsOf(state) {
  const boxes = [
    { id: 'the name', x: 0, y: 0, width: state.width, height: NAME_HEIGHT - 2 },
    ...state.notes.map((note) => ({ ...note, id: words(note) })),
    ...state.children.map((child) => ({ ...child, id: child.name })),
    ...state.arrows.map(({ label, transition }) => ({ ...label, id: transition })),
  ];
  const lines = [...state.arrows, { transition: 'initial', points: state.initial }].flatMap(
    ({ transition, points }) => segments(points).map((segment) => ({ ...segment, id: transition })),
  );
  const pairs = (some, others, clash) =>
    some.flatMap((a) =>
      others.filter((b) => a.id !== b.id && clash(a, b)).map((b) => `${a.id} meets ${b.id}`),
    );
  const isOutside = ({ x, y, width, height }) =>
    x < 0 || y < 0 || x + width > state.width || y + height > state.height;
  return [
    ...pairs(boxes, boxes, overlap),
    ...pairs(lines, boxes, overlap),
    ...pairs(lines, lines, (a, b) => overlap(thicken(a, 3), b)),
    ...[...boxes, ...lines].filter(isOutside).map(({ id }) => `${id} sticks out`),
    ...lines.filter(({ width, height }) => width && height).map(({ id }) => `${id} slants`),
  ];
}

it('has committed the drawings that the machines give today (else run "npm run charts")', async () => {
  const files = Object.entries(await makeChartFiles());
  expect(files).toHaveLength(3);
  const drifted = files.filter(
    ([path, text]) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8') !== text,
  );
  expect(drifted.map(([path]) => path)).toEqual([]);
});

describe.each(MACHINES.map((machine) => [machine.id, machine]))(
  'the chart of %s',
  (id, machine) => {
    const states = allStates(LAYOUTS.find(({ name }) => name === id));
    const nodes = allNodes(machine.root);

    it('has every state, and each transition once', () => {
      expect(states.map(({ path }) => path)).toEqual(nodes.map(({ path }) => path.join('.')));
      const drawn = states
        .flatMap(({ notes, arrows }) => [...notes, ...arrows])
        .flatMap(({ transition }) => transition ?? []);
      const defined = nodes.flatMap((node) =>
        [...node.transitions.values(), node.always ?? []].flat(),
      );
      expect(new Set(drawn).size).toBe(defined.length);
      expect(drawn).toHaveLength(defined.length);
    });

    it('has no box, label or arrow that overlaps another or leaves its state', () => {
      expect(states.flatMap(faultsOf)).toEqual([]);
    });

    it('starts and ends each arrow on the border of its states', () => {
      for (const { arrows, children } of states) {
        const touches = (name, [x, y]) =>
          overlap(
            thicken(
              children.find((child) => child.name === name),
              1,
            ),
            { x, y, width: 0, height: 0 },
          );
        for (const { from, to, points, transition } of arrows) {
          expect([touches(from, points[0]), touches(to, points.at(-1))], transition).toEqual([
            true,
            true,
          ]);
        }
      }
    });
  },
);

describe('the layout', () => {
  it('would be caught if a label lay on a state', () => {
    const chart = structuredClone(LAYOUTS[0]);
    Object.assign(chart.arrows[0].label, { x: chart.children[0].x, y: chart.children[0].y });
    expect(faultsOf(chart)).toContain('idle meets idle:start:0');
  });

  it('draws arrows between siblings, and lists other transitions inside their source', async () => {
    const { root } = createMachine({
      id: 'door',
      initial: 'shut',
      states: {
        shut: {
          entry: 'click',
          invoke: { src: 'alarm' },
          on: {
            push: [{ guard: 'isUnlocked', target: 'open', actions: ['creak', 'log'] }, {}],
            kick: 'open.wide',
          },
        },
        open: { initial: 'wide', states: { wide: {} }, after: { 500: 'shut' } },
      },
    });
    const chart = await layOut(root);
    expect(chart.arrows.map(({ from, to, label }) => [from, to, words(label)])).toEqual([
      ['shut', 'open', 'push [isUnlocked] / creak, log'],
      ['open', 'shut', 'after 500'],
    ]);
    expect(chart.children[0].notes.map(words)).toEqual([
      'entry / click',
      'invoke alarm',
      'push [else]',
      'kick → open.wide',
    ]);
  });

  it('refuses a guard that has no name', async () => {
    const { root } = createMachine({ id: 'door', on: { push: { guard: () => true } } });
    await expect(layOut(root)).rejects.toThrow('door has an inline guard');
  });
});
