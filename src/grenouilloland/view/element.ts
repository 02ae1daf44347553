import type { TemplateResult } from 'lit';
import type { GameEventMap, Listen } from '../../widget/events.js';
import { GameElement } from '../../widget/game-element.js';
import { controls } from '../../widget/styles/controls.js';
import { layout } from '../../widget/styles/layout.js';
import { theme } from '../../widget/styles/theme.js';
import type { MatchOptions, Pace } from '../rules/rulebook.js';
import type { Action, Outcome, RuleSet } from '../rules/types.js';
import { pauseWhenUnseen } from './auto-pause.js';
import { kit, type PondTypes } from './kit.js';
import type { Score } from './score.js';
import { PondScreen } from './screen.js';
import { frogStyles } from './styles/frog.js';
import { panelStyles } from './styles/panel.js';
import { pondStyles } from './styles/pond.js';
import { viewOf, type PondView } from './visible.js';

export type GrenouilloLandEventMap = GameEventMap<
  MatchOptions,
  { action: Action },
  { outcome: Outcome; score: Score }
>;

/**
 * A one-minute frog race over sinking lily pads.
 *
 * @tagname grenouillo-land
 *
 * @attr {number} size - Squares along a side of the pond, 5 (default) to 20.
 * @attr {'classic'|'fair'|'easy'} rules - The rule set.
 * @attr {1|2|4} pace - Real seconds a tick.
 * @attr {string} seed - The same seed gives the same game. `daily` is the UTC date.
 * @attr {boolean} autostart - Starts without a click.
 * @attr {'auto'|'light'|'dark'} theme - The colour scheme.
 * @attr {string} persist - A key under which the game and the best scores are kept.
 * @attr {string} record - A save to show.
 * @attr {'off'|'on'} sound - Whether cues are played.
 * @attr {string} lang - The language; without it, the nearest ancestor's.
 *
 * @fires game-start - A game has been started: `{ options }`.
 * @fires game-action - A hop or a tick has been played: `{ action }`.
 * @fires game-end - `{ status, outcome, score: { life, secondsLeft } }`.
 * @fires game-quit - The player has quit.
 * @fires game-error - A bad attribute, a refused save or failed storage: `{ code, message }`.
 *
 * @csspart board - Exactly the square of cells.
 * @csspart cell - A square of the pond.
 * @csspart goal - The goal's cell.
 * @csspart frog - The frog's square.
 * @csspart life - The life counter.
 * @csspart clock - The clock bar.
 * @csspart best - The best score.
 * @csspart legend - The legend of the pads.
 * @csspart hops - The four hop buttons of a large pond.
 * @csspart pause-screen - The card that covers a paused game.
 * @csspart share - The button that copies the result.
 *
 * @cssprop --pond-water - The water.
 * @cssprop --pond-bank - The grass around it.
 * @cssprop --pond-frog - A healthy frog.
 */
export class GrenouilloLand extends GameElement<PondTypes> {
  /** @internal */
  static override styles = [theme, controls, layout, pondStyles, frogStyles, panelStyles];

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...this.expose(kit.settings)];
  }

  /** Squares along a side of the pond, 5 to 20. */
  declare size: number;
  declare rules: RuleSet;
  /** Real seconds a tick, for players who need more time. */
  declare pace: Pace;
  /** @ignore */
  declare addEventListener: Listen<GrenouilloLandEventMap>;
  /** @ignore */
  declare removeEventListener: Listen<GrenouilloLandEventMap>;

  readonly #screen = new PondScreen(this.session);

  constructor() {
    super(kit);
    pauseWhenUnseen(this.session);
  }

  /** The game as the screen shows it: both red kinds are `'red'`. */
  get view(): PondView {
    this.session.sync();
    return viewOf(this.#screen.game);
  }

  /** @internal */
  protected override render(): TemplateResult {
    return this.#screen.render();
  }
}
