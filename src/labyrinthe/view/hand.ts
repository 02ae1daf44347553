// What the player to act holds: the spare, their target, and the way to end the turn.
import { html, nothing, type TemplateResult } from 'lit';
import { button, tool, type Command } from '../../widget/view/controls.js';
import { MAZE_ICONS, tileArt, wantedClass } from './art.js';
import { describeSpare, type Table } from './describe.js';
import type { Drag } from './drag.js';
import { targetsOf } from './players.js';
import type { Action } from '../rules/types.js';
import { isWanted } from '../rules/view.js';

export interface HandProps {
  table: Table;
  mayPush: boolean;
  mayMove: boolean;
  /** Whether a secret card is turned up, or `null` if there is none to turn. */
  isRevealed: boolean | null;
  /** The way out of a pause, during one. */
  resume: Command | null;
  drag: Drag;
  onPlay(action: Action): void;
  onReveal(isRevealed: boolean): void;
}

function spare({ table, drag, mayPush, onPlay }: HandProps): TemplateResult {
  const { t, view } = table;
  const [x, y] = drag.offset ?? [0, 0];
  const rotate = (by: 1 | -1): Command => ({
    name: by > 0 ? 'rotate-right' : 'rotate-left',
    label: t(`rotate.${by}`),
    icon: by > 0 ? MAZE_ICONS.clockwise : MAZE_ICONS.anticlockwise,
    disabled: !mayPush,
    run: () => onPlay({ type: 'rotate', by }),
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

function task({ table, mayMove, isRevealed, resume, onPlay, onReveal }: HandProps): TemplateResult {
  const { t, view } = table;
  const player = view.players[view.turn];
  const { art, label } = targetsOf(table, player);
  const reveal: Command = {
    name: 'reveal',
    label: isRevealed ? label : t('reveal'),
    pressed: !!isRevealed,
    run: () => onReveal(!isRevealed),
  };
  const stay: Command = {
    name: 'stay',
    label: t('stay'),
    disabled: !mayMove,
    run: () => onPlay({ type: 'end' }),
  };
  return html`${
    isRevealed !== null
      ? button(reveal)
      : html`<p class="goal">
          ${art[0]}<span><span class="aside">${label && t('target')}</span> <b>${label}</b></span>
        </p>`
  }
  ${resume ? button({ ...resume, name: 'resume' }, true) : button(stay)}`;
}

export const hand = (props: HandProps): TemplateResult =>
  html`<div class="hand box">
    ${spare(props)}
    <div class="task">${task(props)}</div>
  </div>`;
