// The one drawing of a statechart: the inspector renders it, and the docs hold it written out as text.
import { nothing, svg, type SVGTemplateResult } from 'lit';
import {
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
import type { Arrow, Label, Note, Phrase, Point, State } from './types.js';

/** What to light up. */
export interface Marks {
  /** The paths of the innermost active states. */
  states: readonly string[];
  /** The transitions just taken. */
  transitions: readonly string[];
}

/** Leaves room for the outermost stroke. */
const BLEED = 2;

const flag = (on: boolean): 'true' | typeof nothing => (on ? 'true' : nothing);

const drawPhrase = ({ kind, text }: Phrase, index: number): SVGTemplateResult =>
  svg`<tspan class="${kind}">${index > 0 ? ` ${text}` : text}</tspan>`;

function drawLabel({ x, y, width, height, lines }: Label, centred: boolean): SVGTemplateResult {
  const left = centred ? x + width / 2 : x + LABEL_PADDING.x;
  const baseline = y + LABEL_PADDING.y + TEXT_SIZE - 1;
  return svg`<rect class="label" x="${x}" y="${y}" width="${width}" height="${height}" rx="6"></rect>
    ${lines.map(
      (phrases, row) =>
        svg`<text x="${left}" y="${baseline + row * LINE_HEIGHT}">${phrases.map(drawPhrase)}</text>`,
    )}`;
}

const drawLine = (points: Point[]): SVGTemplateResult =>
  svg`<path class="line" d="${roundedLine(points)}"></path>
    <path class="head" d="${arrowhead(points)}"></path>`;

function drawNote(note: Note, { transitions }: Marks): SVGTemplateResult {
  const taken = transitions.some((id) => id === note.transition);
  return svg`<g class="note" data-transition="${note.transition ?? nothing}" data-taken="${flag(taken)}">
    ${drawLabel(note, false)}</g>`;
}

function drawArrow(arrow: Arrow, { transitions }: Marks): SVGTemplateResult {
  const { transition, from, to, points, label } = arrow;
  const words = label.lines.flat().map(({ text }) => text);
  return svg`<g class="arrow" role="img" aria-label="${from} → ${to}: ${words.join(' ')}"
    data-transition="${transition}" data-taken="${flag(transitions.includes(transition))}">
    ${drawLine(points)}${drawLabel(label, true)}</g>`;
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

function drawState(state: State, marks: Marks): SVGTemplateResult {
  const { path, name, x, y, width, height, notes, children, arrows, initial } = state;
  const depth = path ? path.split('.').length : 0;
  const kind = children.length === 0 ? 'leaf' : depth % 2 ? 'odd' : 'even';
  return svg`<g class="state ${kind}" role="group" aria-label="${name}" transform="translate(${x} ${y})"
    data-state="${path || nothing}" aria-current="${flag(isActive(path, marks.states))}">
    <rect class="box" width="${width}" height="${height}" rx="10"></rect>
    <text class="name" aria-hidden="true" x="${NOTE_MARGIN + LABEL_PADDING.x}" y="${NAME_SIZE + 4}"
      font-size="${NAME_SIZE}">${name}</text>
    ${state.final ? drawFinal(state) : nothing}
    ${notes.map((note) => drawNote(note, marks))}
    ${children.map((child) => drawState(child, marks))}
    ${initial.length > 0 ? drawInitial(initial) : nothing}
    ${arrows.map((arrow) => drawArrow(arrow, marks))}</g>`;
}

export const viewBox = ({ width, height }: State): string =>
  `${-BLEED} ${-BLEED} ${width + 2 * BLEED} ${height + 2 * BLEED}`;

/** The contents of the `<svg>`. */
export const drawChart = (chart: State, marks: Marks): SVGTemplateResult =>
  svg`<g class="chart" font-size="${TEXT_SIZE}">${drawState(chart, marks)}</g>`;
