import { html, nothing, type TemplateResult } from 'lit';
import type { Direction } from '../core/grid.js';
import { countActions, type Played } from '../core/match.js';
import type { Commands } from '../widget/commands.js';
import type { GameEventMap, Listen } from '../widget/events.js';
import { GameElement, type Scene } from '../widget/game-element.js';
import { propertiesFor } from '../widget/settings-controller.js';
import { button } from '../widget/view/controls.js';
import { sharedStyles } from '../widget/view/styles/shared.js';
import { definition, type PondTypes } from './definition.js';
import type { MatchOptions, Pace } from './rules/rulebook.js';
import type { Action, Game, Outcome, RuleSet } from './rules/types.js';
import { viewFor, type PondView } from './rules/view.js';
import type { Score } from './score.js';
import { describeAction, describeResult, describeSurroundings } from './view/describe.js';
import { wayOfKey } from './view/keys.js';
import { endScreen, pauseScreen, startScreen } from './view/overlays.js';
import { gauges, hopButtons, LARGEST_TAPPABLE_POND, legend, setUp } from './view/panel.js';
import { pond } from './view/pond.js';
import { cueFor, growPads, playScene, URGENT_SECONDS } from './view/scenes.js';
import { beforeLaunch, facingAfter } from './view/shown.js';
import { frogStyles } from './view/styles/frog.js';
import { panelStyles } from './view/styles/panel.js';
import { pondStyles } from './view/styles/pond.js';
import { Swipe } from './view/swipe.js';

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
 * @attr {'classic'|'fair'|'easy'|'still'} rules - The rule set.
 * @attr {string} setup - A still pond to play. It overrules `size` and `rules`.
 * @attr {1|2|4} pace - Real seconds a tick.
 * @attr {string} seed - The same seed gives the same game. `daily` is the UTC date.
 * @attr {boolean} autostart - Starts without a click.
 * @attr {'auto'|'light'|'dark'} theme - The colour scheme.
 * @attr {string} persist - A key under which the game and the best scores are kept.
 * @attr {string} record - A save to show.
 * @attr {'off'|'on'} sound - Whether cues are played.
 * @attr {'full'|'locked'|'none'} controls - What the player may change, and what shows around the board.
 * @attr {'on'|'off'} assists - Whether hints, undo and solutions are allowed.
 * @attr {string} lang - The language; without it, the nearest ancestor's.
 *
 * @fires game-start - A game has been started: `{ options }`.
 * @fires game-action - A hop or a tick has been played: `{ action }`.
 * @fires game-end - `{ status, outcome, score: { life, secondsLeft } }`.
 * @fires game-change - `status`, `view`, `canUndo` or `canRedo` has changed.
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
  static override styles = [...sharedStyles, pondStyles, frogStyles, panelStyles];

  /** @internal */
  static override properties = propertiesFor(definition.settings);

  /** Squares along a side of the pond, 5 to 20. */
  declare size: number;
  declare rules: RuleSet;
  /** A still pond to play, as `makeSetup` writes it. It overrules `size` and `rules`. */
  declare setup: string | null;
  /** Real seconds a tick, for players who need more time. */
  declare pace: Pace;
  /** @ignore */
  declare addEventListener: Listen<GrenouilloLandEventMap>;
  /** @ignore */
  declare removeEventListener: Listen<GrenouilloLandEventMap>;

  readonly #swipe = new Swipe(
    () => (this.#isLive ? this.match.game.frog.at : null),
    (way) => this.#hop(way),
  );

  constructor() {
    super(definition);
    const game = this.game.actor;
    const tellSurroundings = (): void =>
      this.announcer.say(...describeSurroundings(this.t, viewFor(this.match.game)));
    game.on('started', () => this.motion.add(() => growPads(this.motion)));
    game.on('started', tellSurroundings);
    game.on('resumed', tellSurroundings);
    this.ui.actor.on('copied', () => this.announcer.say(this.t('share.done')));
  }

  /** The game as the screen shows it: both red kinds are `'red'`. */
  get view(): PondView {
    this.applySettings();
    return structuredClone(this.shownView);
  }

  /** @internal */
  protected get shownView(): PondView {
    const { game } = this.shown;
    return viewFor(this.#isIdle ? beforeLaunch(game) : game);
  }

  /** @internal */
  protected scene(commands: Commands): Scene {
    const { t, shown, shownView: view, isReplaying } = this;
    const [game, shell] = [this.game.snapshot, this.shell.snapshot];
    const { launch, newGame, sound, about, quit } = commands;
    const isLive = this.#isLive;
    const isPaused = game.hasTag('paused') && !isReplaying;
    // A page that gives a record means its position to be seen.
    const isExhibit = isPaused && shell.matches({ source: 'exhibit' });
    const isCovered = isPaused && !isExhibit;
    const isUrgent = isLive && view.secondsLeft <= URGENT_SECONDS;
    const onHop = (way: Direction): void => this.#hop(way);
    const toggleSound = (): void => {
      sound.run();
      // Left on the toolbar, the arrow keys would move along it while the frog sinks.
      if (isLive) this.focusController.moveTo();
    };
    // They outlast the game, or a late tap would land on the slider and wipe out the end screen.
    const hasHopButtons = !this.#isIdle && view.options.size > LARGEST_TAPPABLE_POND;

    return {
      title: t('title'),
      ending: null,
      tools: [launch, newGame, { ...sound, run: toggleSound }, about, quit],
      status: this.#statusLine(view),
      hud: gauges(t, view, isUrgent),
      stage: html`${pond({
        t,
        view,
        facing: facingAfter(shown, shell.context.replay?.count ?? countActions(shown)),
        isLive,
        isCovered,
        isOnShow: isReplaying || isExhibit,
        isUrgent,
        swipe: this.#swipe,
        onHop,
      })}${isCovered ? pauseScreen(t, launch) : this.#overlay(view, commands)}`,
      panel: html`${isExhibit ? button({ ...launch, name: 'resume' }, true) : nothing}
        ${hasHopButtons ? hopButtons(t, isLive, onHop) : nothing}
        ${setUp({
          t,
          options: shown.options,
          isIdle: this.#isIdle,
          isLocked: !shell.can({ type: 'choose', settings: { size: this.size } }),
          best: this.ui.snapshot.context.best,
          choose: (options) => this.choose(options),
        })}
        <div class="box">${legend(t)}</div>`,
    };
  }

  /** @internal */
  protected about(): TemplateResult {
    const { t } = this;
    return html`<p>${t('aim')} ${t('help.pads')}</p>
      ${legend(t)}
      <p>${t('help.keys')}</p>`;
  }

  /** @internal */
  protected options(): TemplateResult {
    return html``;
  }

  /** @internal */
  protected react(played: Played<Game, Action>): void {
    const cue = cueFor(played);
    if (cue) this.speaker.play(cue);
    this.motion.add(() => playScene(this.motion, played));
    const seen = { ...played, before: viewFor(played.before), after: viewFor(played.after) };
    this.announcer.say(...describeAction(this.t, seen, this.shown.options.pace));
  }

  /** @internal */
  protected onKey(event: KeyboardEvent): boolean {
    const { key, repeat } = event;
    const way = wayOfKey(event);
    if (way && this.#isLive) {
      // A held key would carry the frog into the water.
      if (!repeat) this.#hop(way);
      this.focusController.moveTo();
      return true;
    }
    if (way) {
      const isTrailing = repeat || this.ui.snapshot.matches({ keys: 'trailing' });
      return isTrailing && this.game.snapshot.hasTag('over');
    }
    const isP = key.toLowerCase() === 'p';
    const toggle = this.#isLive ? 'pause' : 'resume';
    if (!(isP || (key === 'Escape' && this.#isLive)) || !this.canChange({ type: toggle }))
      return false;
    if (!repeat) this[toggle]();
    return true;
  }

  get #isIdle(): boolean {
    return this.game.snapshot.matches('idle') && !this.isReplaying;
  }

  get #isLive(): boolean {
    return this.game.snapshot.hasTag('playing') && !this.isReplaying;
  }

  #hop(to: Direction): void {
    if (this.#isLive) this.playInput({ type: 'hop', to });
  }

  #statusLine({ outcome, frog }: PondView): string {
    const { t } = this;
    if (outcome) return t(`outcome.${outcome}`);
    if (this.#isLive) return t(frog.sick ? 'status.sick' : 'status.running');
    return t(this.#isIdle ? 'status.idle' : 'paused');
  }

  #overlay(view: PondView, { launch, replay }: Commands): unknown {
    const { t, ui } = this;
    if (this.#isIdle) return startScreen(t, launch);
    if (this.isReplaying || !this.game.snapshot.hasTag('over')) return nothing;
    const { options, seed } = this.match;
    const result = describeResult(t, view, options, this.seed ? seed : '');
    const share = {
      name: 'share',
      label: t(ui.snapshot.matches({ result: 'copied' }) ? 'share.done' : 'share'),
      run: () => ui.actor.send({ type: 'copy', result }),
    };
    const isNewBest = ui.snapshot.matches({ score: 'beaten' });
    return endScreen(t, view, isNewBest, [{ ...launch, name: 'play-again' }, replay, share]);
  }
}
