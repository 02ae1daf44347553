import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import {
  DIRECTIONS,
  directionTo,
  sameSquare,
  type Direction,
  type Square,
} from '../../core/grid.js';
import { squareOf } from '../../widget/view/cells.js';
import { goalOf } from '../rules/pond.js';
import type { PondView, VisiblePad } from '../rules/view.js';
import type { T } from '../texts.js';
import { frogArt, pikeArt, waterArt } from './art.js';
import { describeSquare } from './describe.js';
import { padArt, turnOf } from './pads.js';
import type { Swipe } from './swipe.js';

export interface PondProps {
  t: T;
  view: PondView;
  facing: Direction;
  isLive: boolean;
  /** A pause is no time to study the pond. */
  isCovered: boolean;
  /** The pond is only there to be looked at, with nothing over it. */
  isOnShow: boolean;
  isUrgent: boolean;
  swipe: Swipe;
  onHop(way: Direction): void;
}

function cell(t: T, view: PondView, pad: VisiblePad | null, square: Square): unknown {
  const isGoal = sameSquare(square, goalOf(view.pond.length));
  // A hop changes two squares of up to four hundred.
  return guard(
    [t, pad?.kind, pad?.age, isGoal, sameSquare(square, view.frog.at)],
    () =>
      html`<button
        class="cell"
        part=${isGoal ? 'cell goal' : 'cell'}
        tabindex="-1"
        aria-label=${describeSquare(t, view, square)}
      >
        ${pad ? padArt(pad.kind, pad.age, turnOf(square), isGoal) : nothing}
      </button>`,
  );
}

function frog({ frog, outcome }: PondView, facing: Direction): TemplateResult {
  const [row, column] = frog.at;
  const turn = DIRECTIONS.indexOf(facing) / 4;
  return html`<div class="layer">
    <div
      class="perch"
      part="frog"
      data-outcome=${outcome ?? nothing}
      ?data-sick=${frog.sick}
      .style=${`translate:${column * 100}% ${row * 100}%`}
    >
      <div class="ripple"></div>
      <div class="leap"><div class="facing" .style=${`rotate:${turn}turn`}>${frogArt}</div></div>
      ${outcome === 'eaten' ? pikeArt : nothing}
    </div>
  </div>`;
}

export function pond(props: PondProps): TemplateResult {
  const { t, view, isLive, swipe, onHop } = props;
  const hopTo = (event: MouseEvent): void => {
    const square = squareOf(event.target);
    const way = square && directionTo(view.frog.at, square);
    if (!swipe.endsWith(event) && way) onHop(way);
  };
  return html`<div
    class="pond"
    part="board"
    role="application"
    aria-label=${t('pond')}
    tabindex=${isLive ? 0 : -1}
    ?data-focus=${isLive}
    ?data-on-show=${props.isOnShow}
    ?data-covered=${props.isCovered}
    ?data-urgent=${props.isUrgent}
    ?data-night=${view.outcome === 'timeout'}
    .style=${`--size:${view.pond.length}`}
    @click=${hopTo}
    @pointerdown=${swipe}
    @pointermove=${swipe}
    @pointerup=${swipe}
    @pointercancel=${swipe}
    @touchmove=${isLive ? swipe.preventFling : nothing}
  >
    ${waterArt}
    ${view.pond.map(
      (pads, row) =>
        html`<div class="row">
          ${pads.map((pad, column) => cell(t, view, pad, [row, column]))}
        </div>`,
    )}
    ${frog(view, props.facing)}
    <div class="effects" aria-hidden="true"></div>
  </div>`;
}
