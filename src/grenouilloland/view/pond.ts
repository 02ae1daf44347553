// The frog has a layer of its own and rows and cells are guarded, so a hop redraws only the
// cells near it, however large the pond.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { DIRECTIONS, directionTo, sameSquare, type Square } from '../../core/grid.js';
import { squareOf } from '../../widget/screen/cells.js';
import { goalOf } from '../rules/pond.js';
import type { Game, Pad } from '../rules/types.js';
import { frogArt, pikeArt, waterArt } from './art.js';
import { describeSquare } from './describe.js';
import { frogBlock, isNear, isNearLine, isSmall } from './near.js';
import { farPads, padArt, turnOf } from './pads.js';
import type { T } from '../texts.js';
import type { PondScreen } from './screen.js';
import { lookOf } from './visible.js';

function cell(t: T, game: Game, pad: Pad | null, square: Square): unknown {
  const near = pad && isNear(game, pad, square) ? pad : null;
  return guard([pad, near, t, sameSquare(square, game.frog.at)], () => {
    const isGoal = sameSquare(square, goalOf(game.pond.length));
    return html`<button
      class="cell"
      part=${isGoal ? 'cell goal' : 'cell'}
      tabindex="-1"
      ?data-near=${near}
      aria-label=${describeSquare(t, game, square)}
    >
      ${near ? padArt(lookOf(near), near.age, turnOf(game, square), isGoal) : nothing}
    </button>`;
  });
}

function frog({ facing }: PondScreen, { frog, outcome }: Game): TemplateResult {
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

export function pond(screen: PondScreen, game: Game): TemplateResult {
  const { t, session, swipe, pacer } = screen;
  const isLive = session.status === 'running';
  const [frogRow, frogColumn] = game.frog.at;
  const hopTo = (event: MouseEvent): void => {
    const square = squareOf(event.target);
    const way = square && directionTo(game.frog.at, square);
    if (!swipe.endsWith(event) && way) screen.hop(way);
  };
  const block = frogBlock(game);
  const drawRow = (pads: (Pad | null)[], row: number): unknown =>
    guard(
      [pads, t, row === frogRow && frogColumn, isNearLine(game, row, 0) && block[1]],
      () =>
        html`<div class="row">
          ${pads.map((pad, column) => cell(t, game, pad, [row, column]))}
        </div>`,
    );
  const rows = game.pond.map((pads, row) =>
    pacer[isNearLine(game, row, 0) ? 'later' : 'last'](() => drawRow(pads, row)),
  );
  const drawFarPads = (): unknown => guard([game.pond, ...block], () => farPads(game));

  return html`<div
    class="pond"
    part="board"
    role="application"
    aria-label=${t('pond')}
    tabindex=${pacer.later(() => (isLive ? 0 : -1))}
    ?data-focus=${isLive}
    ?data-on-show=${screen.isOnShow}
    ?data-covered=${screen.isCovered}
    ?data-urgent=${screen.isUrgent}
    ?data-night=${game.outcome === 'timeout'}
    .style=${`--size:${game.pond.length}`}
    @click=${hopTo}
    @pointerdown=${swipe}
    @pointermove=${swipe}
    @pointerup=${swipe}
    @pointercancel=${swipe}
    @touchmove=${isLive ? swipe.preventFling : nothing}
  >
    ${waterArt} ${isSmall(game) ? nothing : pacer.last(drawFarPads)} ${rows} ${frog(screen, game)}
    <div class="effects" aria-hidden="true"></div>
  </div>`;
}
