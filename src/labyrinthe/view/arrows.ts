import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { neighbour, OFFSETS, type Direction, type Square } from '../../core/grid.js';
import { icon } from '../../widget/screen/icons.js';
import { arrowsOf, entryOf, sameArrow } from '../rules/push.js';
import type { Arrow, GameOptions } from '../rules/types.js';
import { ARROW_ICONS, MAZE_ICONS, tileArt } from './art.js';
import { describeArrow, list } from './describe.js';
import type { MazeScreen } from './screen.js';

/** The arrow whose button an element is. */
export function arrowOf(target: EventTarget | null): Arrow | null {
  const { side, line } = (target as HTMLElement | null)?.dataset ?? {};
  return side ? { side: side as Direction, line: Number(line) } : null;
}

export const arrowSelector = ({ side, line }: Arrow): string => `[part~="arrow-${side}${line}"]`;

/** Where an arrow stands: just off the board. */
const standOf = (arrow: Arrow): Square => neighbour(entryOf(arrow), arrow.side);

/** The nearest arrow that lies a given way from another, as the eye sees it. */
export function arrowTowards(options: GameOptions, from: Arrow, way: Direction): Arrow {
  const [down, across] = OFFSETS[way];
  const offsetOf = (arrow: Arrow): number[] =>
    standOf(arrow).map((index, axis) => index - standOf(from)[axis]);
  const ahead = arrowsOf(options).filter((arrow) => {
    const [rows, columns] = offsetOf(arrow);
    return rows * down + columns * across > 0;
  });
  const distance = (arrow: Arrow): number => Math.hypot(...offsetOf(arrow));
  return ahead.sort((a, b) => distance(a) - distance(b))[0] ?? from;
}

function arrowButton(screen: MazeScreen, arrow: Arrow, isTabStop: boolean): unknown {
  const { t, game, guide } = screen;
  const { hint } = guide;
  const { side, line } = arrow;
  const [row, column] = standOf(arrow);
  const isForbidden = game.phase === 'push' && sameArrow(arrow, game.forbidden);
  const isLast = sameArrow(arrow, game.lastPush);
  const isAimedAt = sameArrow(arrow, guide.preview);
  const hinted = sameArrow(arrow, hint?.arrow ?? null) ? hint?.spare : undefined;
  const opensWay = isAimedAt && guide.opensWay;
  return guard(
    [t, side, line, isTabStop, isForbidden, isLast, isAimedAt, hinted, opensWay],
    () =>
      html`<button
        class="arrow"
        part="arrow arrow-${side}${line}"
        tabindex=${isTabStop ? 0 : -1}
        data-side=${side}
        data-line=${line}
        ?data-forbidden=${isForbidden}
        ?data-last=${isLast}
        ?data-aimed=${isAimedAt}
        ?data-hinted=${!!hinted}
        aria-disabled=${isForbidden || nothing}
        aria-label=${list(
          t('push', { push: describeArrow(t, arrow) }),
          isForbidden && t('push.forbidden'),
          opensWay && t('push.opens'),
        )}
        .style=${`grid-area:${row + 2}/${column + 2}`}
      >
        ${hinted ? tileArt(hinted) : icon(isForbidden ? MAZE_ICONS.forbidden : ARROW_ICONS[side])}
      </button>`,
  );
}

export function arrows(screen: MazeScreen): TemplateResult {
  const all = arrowsOf(screen.game.options);
  const tabStop = all.find((arrow) => sameArrow(arrow, screen.lastFocusedArrow)) ?? all[0];
  // Changing the tabindex of a focused arrow would force a layout in the middle of a drawing.
  const hasTabStop = screen.mayPush || !!arrowOf(screen.focus.current);
  const push = ({ target, detail }: MouseEvent): void => {
    const arrow = arrowOf(target);
    // The second click of a double click must not push for the next player.
    if (arrow && detail < 2) screen.play({ type: 'push', ...arrow });
  };
  const hover = ({ target, pointerType }: PointerEvent): void => {
    if (pointerType !== 'touch') screen.guide.aimAt(arrowOf(target));
  };
  const focus = ({ target }: FocusEvent): void => {
    screen.lastFocusedArrow = arrowOf(target);
    // A tap focuses too, and pushes at once: it needs no preview.
    if ((target as Element).matches(':focus-visible,:not(:hover)'))
      screen.guide.aimAt(arrowOf(target));
  };
  const leave = (): void => screen.guide.aimAt(null);
  const blur = (): void => {
    leave();
    screen.redraw();
  };
  return html`<div
    class="arrows"
    role="toolbar"
    aria-label=${screen.t('arrows')}
    aria-disabled=${!screen.mayPush || nothing}
    ?data-dropping=${!!screen.drag.offset}
    @click=${push}
    @pointermove=${hover}
    @pointerout=${leave}
    @focusin=${focus}
    @focusout=${blur}
  >
    ${all.map((arrow) => arrowButton(screen, arrow, arrow === tabStop && hasTabStop))}
  </div>`;
}
