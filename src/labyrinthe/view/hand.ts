// What the player to act holds: the spare, their target, and the way to end the turn.
import { html, nothing, type TemplateResult } from 'lit';
import { button, tool, type Command } from '../../widget/screen/controls.js';
import { MAZE_ICONS, tileArt, wantedClass } from './art.js';
import { describeSpare, type Table } from './describe.js';
import { targetsOf } from './players.js';
import type { MazeScreen } from './screen.js';
import { isPassedAround, isWanted } from './visible.js';

function spare(screen: MazeScreen, table: Table): TemplateResult {
  const { t, view } = table;
  const { drag, mayPush } = screen;
  const [x, y] = drag.offset ?? [0, 0];
  const rotate = (by: 1 | -1): Command => ({
    name: by > 0 ? 'rotate-right' : 'rotate-left',
    label: t(`rotate.${by}`),
    icon: by > 0 ? MAZE_ICONS.clockwise : MAZE_ICONS.anticlockwise,
    disabled: !mayPush,
    run: () => screen.play({ type: 'rotate', by }),
  });
  const onClick = (click: MouseEvent): void => {
    if (!drag.endsWith(click)) rotate(1).run();
  };
  return html`${tool(rotate(-1), mayPush ? 0 : -1)}
    <button
      class="spare ${isWanted(view, view.spare.treasure) ? wantedClass(view) : ''}"
      part="spare"
      tabindex="0"
      title=${t('spare')}
      aria-label=${describeSpare(table)}
      aria-disabled=${!mayPush || nothing}
      ?data-focus=${mayPush}
      ?data-dragged=${!!drag.offset}
      .style=${`--drag:${x}px ${y}px`}
      @click=${onClick}
      @pointerdown=${drag}
      @pointermove=${drag}
      @pointerup=${drag}
      @pointercancel=${drag}
      @touchmove=${drag.preventFling}
      @lostpointercapture=${drag}
    >
      ${tileArt(view.spare)}
    </button>
    ${tool(rotate(1), -1)}`;
}

function task(screen: MazeScreen, table: Table, resume: Command): TemplateResult {
  const { t, view } = table;
  const { session, mayPush, mayMove, isRevealed } = screen;
  const player = view.players[view.turn];
  const { art, label } = targetsOf(table, player);
  const reveal: Command = {
    name: 'reveal',
    label: isRevealed ? label : t('reveal'),
    pressed: isRevealed,
    run: () => screen.reveal(!isRevealed),
  };
  const stay: Command = {
    name: 'stay',
    label: t('stay'),
    disabled: !mayMove,
    run: () => screen.play({ type: 'end' }),
  };
  const mayReveal = (mayPush || mayMove) && isPassedAround(view, session.match.options.seats);
  return html`${
    mayReveal
      ? button(reveal)
      : html`<p class="goal">
          ${art[0]}<span><span class="aside">${label && t('target')}</span> <b>${label}</b></span>
        </p>`
  }
  ${session.status === 'paused' ? button({ ...resume, name: 'resume' }, true) : button(stay)}`;
}

export const hand = (screen: MazeScreen, table: Table, resume: Command): TemplateResult =>
  html`<div class="hand box">
    ${spare(screen, table)}
    <div class="task">${screen.pacer.later(() => task(screen, table, resume))}</div>
  </div>`;
