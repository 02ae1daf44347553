// The one drawing of a statechart: the inspector renders it, and the docs hold it written out as text.
import { nothing, svg, type SVGTemplateResult } from 'lit';
import {
  BLEED,
  LABEL_PADDING,
  LINE_HEIGHT,
  MARKER_RADIUS,
  NAME_HEIGHT,
  NAME_SIZE,
  NOTE_MARGIN,
  TEXT_SIZE,
} from './metrics.js';
import { isActive } from './names.js';
import { arrowhead, roundedLine } from './paths.js';
import type { Arrow, Label, Phrase, Point, State } from './types.js';

/** What to light up. */
export interface Marks {
  /** The paths of the innermost active states. */
  states: readonly string[];
  /** The transitions just taken. */
  taken: readonly string[];
  /** The transitions that a click would take. */
  enabled: readonly string[];
}

const flag = (on: boolean): 'true' | typeof nothing => (on ? 'true' : nothing);

const isAmong = (transitions: readonly string[], { transition }: Label): boolean =>
  transition !== undefined && transitions.includes(transition);

const drawPhrase = ({ kind, text }: Phrase, index: number): SVGTemplateResult =>
  svg`<tspan class="${kind}">${index > 0 ? ` ${text}` : text}</tspan>`;

function drawLabel(label: Label, left: number, marks: Marks): SVGTemplateResult {
  const { x, y, width, height, lines, transition } = label;
  const baseline = y + LABEL_PADDING.y + TEXT_SIZE - 1;
  return svg`<g data-transition="${transition ?? nothing}"
    data-taken="${flag(isAmong(marks.taken, label))}" data-enabled="${flag(isAmong(marks.enabled, label))}">
    <rect class="label" x="${x}" y="${y + 1}" width="${width}" height="${height - 2}" rx="5"></rect>
    ${lines.map(
      (phrases, row) =>
        svg`<text x="${x + left}" y="${baseline + row * LINE_HEIGHT}">${phrases.map(drawPhrase)}</text>`,
    )}</g>`;
}

const drawLine = (points: Point[]): SVGTemplateResult =>
  svg`<path class="line" d="${roundedLine(points)}"></path>
    <path class="head" d="${arrowhead(points)}"></path>`;

function drawArrow({ from, to, points, labels }: Arrow, marks: Marks): SVGTemplateResult {
  const words = labels.map(({ lines }) => lines.flatMap((line) => line.map(({ text }) => text)));
  const isTaken = labels.some((label) => isAmong(marks.taken, label));
  return svg`<g class="arrow${isTaken ? ' taken' : ''}" role="img"
    aria-label="${from} → ${to}: ${words.map((label) => label.join(' ')).join('; ')}">
    ${drawLine(points)}${labels.map((label) => drawLabel(label, label.width / 2, marks))}</g>`;
}

function drawInitial(points: Point[]): SVGTemplateResult {
  const [x, y] = points[0];
  return svg`<g class="initial">
    <circle class="head" cx="${x}" cy="${y}" r="${MARKER_RADIUS}"></circle>${drawLine(points)}</g>`;
}

const drawFinal = ({ width }: State): SVGTemplateResult =>
  svg`<g class="final" transform="translate(${width - NAME_HEIGHT / 2 - 2} ${NAME_HEIGHT / 2})">
    <circle class="line" r="${MARKER_RADIUS + 2}"></circle>
    <circle class="head" r="${MARKER_RADIUS - 1}"></circle></g>`;

function drawState(state: State, marks: Marks, parent?: State): SVGTemplateResult {
  const { path, name, x, y, width, height, notes, children, arrows, initial } = state;
  const depth = path ? path.split('.').length : 0;
  const kind = children.length === 0 ? 'leaf' : depth % 2 ? 'odd' : 'even';
  return svg`<g class="state ${kind}${parent?.type === 'parallel' ? ' region' : ''}" role="group"
    aria-label="${name}" transform="translate(${x} ${y})"
    data-state="${path || nothing}" aria-current="${flag(isActive(path, marks.states))}">
    <rect class="box" width="${width}" height="${height}" rx="8"></rect>
    <text class="name" aria-hidden="true" x="${NOTE_MARGIN + LABEL_PADDING.x}" y="${NAME_SIZE + 4}"
      font-size="${NAME_SIZE}">${name}</text>
    ${state.type === 'final' ? drawFinal(state) : nothing}
    ${notes.map((note) => drawLabel(note, LABEL_PADDING.x, marks))}
    ${children.map((child) => drawState(child, marks, state))}
    ${initial.length > 0 ? drawInitial(initial) : nothing}
    ${arrows.map((arrow) => drawArrow(arrow, marks))}</g>`;
}

export const viewBox = ({ width, height }: State): string =>
  `${-BLEED} ${-BLEED} ${width + 2 * BLEED} ${height + 2 * BLEED}`;

/** The contents of the `<svg>`. */
export const drawChart = (chart: State, marks: Marks): SVGTemplateResult =>
  svg`<g class="chart" font-size="${TEXT_SIZE}">${drawState(chart, marks)}</g>`;
