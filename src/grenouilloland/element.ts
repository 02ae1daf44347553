import { html, nothing, type TemplateResult } from 'lit';
import { statusOf } from '../core/chart.js';
import type { Direction } from '../core/grid.js';
import { countActions, type Played } from '../core/match.js';
import type { Attempt } from '../core/result.js';
import { finish } from '../core/thought.js';
import { loadRaces } from '../online/load.js';
import type { Commands } from '../widget/commands.js';
import type { GameEventMap, Listen } from '../widget/events.js';
import { GameElement, type Scene } from '../widget/game-element.js';
import { letterOf } from '../widget/input/keys.js';
import { waysIn, type ModeParts, type Modes } from '../widget/mode-controller.js';
import { propertiesFor } from '../widget/settings-controller.js';
import { shareCommand } from '../widget/sharing.js';
import { isAtEnd } from '../widget/shell/replay.js';
import { squareOf } from '../widget/view/cells.js';
import { button, runner, type Command } from '../widget/view/controls.js';
import { sharedStyles } from '../widget/view/styles/shared.js';
import { findHint } from './advice.js';
import { definition, type PondTypes } from './definition.js';
import { offered, puzzleCommandsOf, stepsAfter, type PuzzleCommands } from './puzzle-commands.js';
import { MAX_STILL_SIZE } from './rules/options.js';
import { refuse } from './rules/reasons.js';
import type { Match, MatchOptions, Pace } from './rules/rulebook.js';
import { isStill } from './rules/still.js';
import type { Action, Game, Outcome, RuleSet } from './rules/types.js';
import { viewFor, type PondView } from './rules/view.js';
import type { Score } from './score.js';
import {
  describeAction,
  describeEnd,
  describeFrog,
  describeHint,
  describeResult,
  describeScore,
  describeSurroundings,
  starsOf,
} from './view/describe.js';
import { forecastsFor } from './view/forecast.js';
import { help } from './view/help.js';
import { hopButtons } from './view/hop-buttons.js';
import { hud } from './view/hud.js';
import { cellToExplore, toolOfKey, wayOfKey } from './view/keys.js';
import { legend } from './view/legend.js';
import { pauseScreen, resumeButton, startScreen } from './view/overlays.js';
import { pond } from './view/pond.js';
import { endScreen } from './view/result.js';
import { cueFor, growPads, playScene, URGENT_SECONDS } from './view/scenes.js';
import { paceChoice, ruleButtons, ruleChoice, sizeSlider, type SetUpProps } from './view/set-up.js';
import { beforeLaunch, facingAfter, routeOf } from './view/shown.js';
import { Slider } from './view/slider.js';
import { statusLine } from './view/status.js';
import { frogStyles } from './view/styles/frog.js';
import { hudStyles } from './view/styles/hud.js';
import { padStyles } from './view/styles/pads.js';
import { panelStyles } from './view/styles/panel.js';
import { pondStyles } from './view/styles/pond.js';
import { screenStyles } from './view/styles/screens.js';
import { Swipe } from './view/swipe.js';

export type GrenouilloLandEventMap = GameEventMap<
  MatchOptions,
  { action: Action },
  { outcome: Outcome; score: Score; stars?: 1 | 2 | 3 }
>;

/**
 * A one-minute frog race over sinking lily pads, or a still pond to think about.
 *
 * @tagname grenouillo-land
 *
 * @attr {number} size - Squares along a side of the pond, 5 (default) to 20.
 * @attr {'classic'|'fair'|'easy'|'still'} rules - The rule set.
 * @attr {string} setup - A still pond to play. It overrules `size` and `rules`.
 * @attr {1|2|4} pace - Real seconds a tick.
 * @attr {string} seed - The same seed gives the same game. `daily` is today's date.
 * @attr {boolean} autostart - Starts without a click.
 * @attr {'auto'|'light'|'dark'} theme - The colour scheme.
 * @attr {string} persist - A key under which the game and the best scores are kept.
 * @attr {string} record - A save to show.
 * @attr {string} share-url - The page that shared links open.
 * @attr {string} levels - `tutorial`, `campaign`, a pack as JSON, or setups split by white space.
 * @attr {number} level - The number of the level in hand, from 1.
 * @attr {string} timezone - The IANA zone whose midnight begins the next daily. By default, UTC.
 * @attr {string} server - The address of a server, for playing online.
 * @attr {string} room - The room to join on it.
 * @attr {'off'|'on'} sound - Whether cues are played.
 * @attr {'full'|'locked'|'none'} controls - What the player may change, and what shows around the board.
 * @attr {'on'|'off'} assists - Whether hints, undo and solutions are allowed.
 * @attr {string} lang - The language; without it, the nearest ancestor's.
 *
 * @fires game-start - A game has been started: `{ options }`.
 * @fires game-action - A hop or a tick has been played: `{ action }`.
 * @fires game-end - `{ status, outcome, score: { life, secondsLeft } }`, and `stars` for a still pond that is won.
 * @fires game-change - `status`, `view`, `canUndo` or `canRedo` has changed.
 * @fires game-assist - A hint, an undo or a solution has been used: `{ kind }`.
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
 * @csspart ghost - Another frog of a race.
 * @csspart countdown - The count before a race.
 * @csspart standings - A race's ranking.
 * @csspart rule-sets - The choice of the three timed rule sets.
 * @csspart ageing - The count of hops until a still pond's pads age.
 * @csspart par - A still pond's par.
 * @csspart stars - The stars that it has earned.
 * @csspart undo - The undo tool.
 * @csspart redo - The redo tool.
 * @csspart hint - The hint tool.
 * @csspart hint-square - The square that a hint suggests.
 * @csspart puzzle - A still pond's buttons: `retry`, `solution` and `next`.
 *
 * @cssprop --pond-water - The water.
 * @cssprop --pond-bank - The grass around it.
 * @cssprop --pond-frog - A healthy frog.
 * @cssprop --pond-frog-image - An image in place of the frog.
 * @cssprop --pond-goal-image - An image in place of the flower.
 */
export class GrenouilloLand extends GameElement<PondTypes> {
  /** @internal */
  static override styles = [
    ...sharedStyles,
    pondStyles,
    padStyles,
    frogStyles,
    hudStyles,
    panelStyles,
    screenStyles,
  ];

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

  readonly #slider = new Slider({
    current: () => this.shown.options.size,
    choose: (size) => size === this.shown.options.size || this.choose({ size }),
    leave: () => this.shell.snapshot.matches({ overlay: 'none' }) && this.focusController.moveTo(),
  });

  constructor() {
    super(definition, loadRaces);
    const [game, ui] = [this.game.actor, this.ui.actor];
    game.on('started', () => this.motion.add(() => growPads(this.motion)));
    for (const news of ['started', 'resumed', 'rewound'] as const) {
      game.on(news, () => this.#tellPosition(this.match.game, news === 'rewound'));
    }
    ui.on('hinted', () => {
      const { hint, par } = this.ui.snapshot.context;
      this.announcer.say(describeHint(this.t, hint, par));
    });
  }

  /** The game as the screen shows it: unless the pond is still, both red kinds are `'red'`. */
  get view(): PondView {
    this.applySettings();
    return structuredClone(this.shownView);
  }

  /** Takes back the last hop in a still pond. */
  undo(): Attempt {
    return this.canUndo
      ? this.tellGame({ type: 'undo' })
      : this.refusal(refuse('nothing-to-undo').error);
  }

  /** Plays again what `undo` took back. */
  redo(): Attempt {
    return this.canRedo
      ? this.tellGame({ type: 'redo' })
      : this.refusal(refuse('nothing-to-redo').error);
  }

  /**
   * Shows the best hop in a still pond without playing it, and returns the route that it begins;
   * `null` if there is none, or no hint may be had now.
   */
  hint(): Action[] | null {
    this.applySettings();
    if (!this.#isLive || !isStill(this.match) || this.assists === 'off') return null;
    const output = finish(findHint(this.match.game));
    this.ui.actor.send({ type: 'hinted', output });
    return output && structuredClone(output.hops);
  }

  /** @internal */
  protected get shownView(): PondView {
    const { game } = this.shown;
    return viewFor(this.#isIdle ? beforeLaunch(game) : game);
  }

  /** @internal */
  protected scene(commands: Commands, mode: ModeParts): Scene {
    const { t, shown, shownView: view, hasKeyboard } = this;
    const [game, shell, ui] = [this.game.snapshot, this.shell.snapshot, this.ui.snapshot];
    const { best, par, hint } = ui.context;
    const isLive = this.#isLive;
    const isUrgent = isLive && view.secondsLeft <= URGENT_SECONDS;
    const isOver = game.hasTag('over') && !this.isReplaying;
    const count = shell.context.replay?.count ?? countActions(shown);
    const forecasts = isLive ? forecastsFor(shown.game) : [];
    const onHop = (way: Direction): void => this.#hop(way);
    const hops = hopButtons({ t, size: view.options.size, forecasts, onHop });

    return {
      title: t('title'),
      tools: this.#tools(commands),
      status: mode.status ?? statusLine({ t, view, status: statusOf(game), ui, hasKeyboard }),
      hud: hud({ t, view, isUrgent, best, par }),
      stage: html`${pond({
        t,
        view,
        facing: facingAfter(shown, count),
        trail: isStill(shown) && (isOver || this.isReplaying) ? routeOf(shown, count) : [],
        forecasts,
        hint: hint && ui.matches({ advice: 'hint' }) ? hint.hops[0].to : null,
        isLive,
        isCovered: this.#isPaused && !this.#isExhibit,
        holdsTouch: isLive || this.isInterlude,
        isUrgent,
        swipe: this.#swipe,
        onHop,
      })}${this.#cover(commands, mode)}`,
      panel: this.controls === 'none' ? nothing : this.#panel(commands, hops),
      ending: isOver ? this.#endScreen(view, commands, mode) : null,
    };
  }

  /** @internal */
  protected async loadModes(): Promise<Modes> {
    return (await import('./modes/index.js')).createPondModes();
  }

  /** @internal */
  protected about(): TemplateResult {
    const { t, hasKeyboard } = this;
    const { options, game } = this.shown;
    return help({
      t,
      options,
      ageing: game.ageing,
      hasKeyboard,
      hasAssists: this.assists === 'on',
    });
  }

  /** @internal */
  protected options(): TemplateResult {
    const props = this.#setUpProps;
    return html`${ruleChoice(props, 'options')} ${sizeSlider(props)} ${paceChoice(props)}
      <div class="ways">${this.#modes().map((mode) => button(mode))}</div>`;
  }

  /** @internal */
  protected describeScore({ game }: Match): string {
    const { life } = game.frog;
    return game.ageing
      ? this.t('score.life', { life })
      : describeScore(this.t, viewFor(game), null);
  }

  /** @internal */
  protected react(played: Played<Game, Action>): void {
    const { action, before, after } = played;
    const cue = cueFor(played);
    if (cue) this.speaker.play(cue);
    this.motion.add(() => playScene(this.motion, played));
    if (!after.outcome) {
      const seen = { action, before: viewFor(before), after: viewFor(after) };
      this.announcer.say(...describeAction(this.t, seen));
    }
    // At a slow pace there is time to hear how the pads have aged.
    if (after.outcome || action.type === 'hop' || this.shown.options.pace > 1) {
      this.#tellPosition(after);
    }
  }

  /** @internal */
  protected onKey(event: KeyboardEvent): boolean {
    const { key, repeat } = event;
    const way = wayOfKey(event);
    if (way) return this.#onWayKey(way, event);

    const tool = isStill(this.match) && toolOfKey(event, this.#assistTools());
    if (tool) {
      runner(tool)();
      return true;
    }
    if (key === 'Escape' && this.ui.snapshot.can({ type: 'dismiss' })) {
      this.ui.actor.send({ type: 'dismiss' });
      return true;
    }
    const isToggle = letterOf(event) === 'p' || (key === 'Escape' && this.#isLive);
    const toggle = this.#isLive ? 'pause' : 'resume';
    if (!isToggle || !this.canChange({ type: toggle })) return false;
    if (!repeat) this[toggle]();
    return true;
  }

  get #isIdle(): boolean {
    return this.game.snapshot.matches('idle') && !this.isReplaying;
  }

  get #isLive(): boolean {
    return this.game.snapshot.hasTag('playing') && !this.isReplaying;
  }

  get #isPaused(): boolean {
    return this.game.snapshot.hasTag('paused') && !this.isReplaying;
  }

  /** A page that gives a record means its position to be seen, so no cover lies over that. */
  get #isExhibit(): boolean {
    return this.#isPaused && this.shell.snapshot.matches({ source: 'exhibit' });
  }

  get #setUpProps(): SetUpProps {
    return {
      t: this.t,
      options: this.shown.options,
      isDisabled: !this.shell.snapshot.can({ type: 'choose', settings: { size: this.size } }),
      slider: this.#slider,
      choose: (options) => this.choose(options),
    };
  }

  get #puzzleCommands(): PuzzleCommands {
    return puzzleCommandsOf({
      ...this.commandSources,
      t: this.t,
      ui: this.ui.actor,
      can: (type) => this.canChange({ type }),
      go: (type) => this[type](),
    });
  }

  #onWayKey(way: Direction, { repeat, shiftKey }: KeyboardEvent): boolean {
    if (!this.#isLive) {
      const isTrailing = repeat || this.ui.snapshot.matches({ keys: 'trailing' });
      return isTrailing && this.game.snapshot.hasTag('over');
    }
    if (shiftKey && isStill(this.match)) {
      const { current } = this.focusController;
      const from = current ? squareOf(current) : undefined;
      this.focusController.moveTo(cellToExplore(this.shownView, from, way));
      return true;
    }
    // A held key would carry the frog into the water.
    if (!repeat) this.#hop(way);
    this.focusController.moveTo();
    return true;
  }

  #hop(to: Direction): void {
    if (!this.#isLive) return;
    const result = this.playInput({ type: 'hop', to });
    if (!result.ok) this.announcer.say(result.error.message);
  }

  #tellPosition(game: Game, isJump = false): void {
    const { t } = this;
    const view = viewFor(game);
    if (game.outcome) {
      return this.announcer.say(...describeEnd(t, view, this.ui.snapshot.context.par));
    }
    if (isJump) this.announcer.say(...describeFrog(t, view));
    this.announcer.say(...describeSurroundings(t, view, forecastsFor(game)));
  }

  #assistTools(): Command[] {
    const { undo, redo, hint } = this.#puzzleCommands;
    return offered(undo, redo, hint);
  }

  #tools({ launch, newGame, sound, about, quit }: Commands): Command[] {
    const assists = isStill(this.shown) ? this.#assistTools() : [];
    const tools = assists.length
      ? [...assists, newGame, sound, about]
      : [launch, newGame, sound, about, quit];
    // Left on the toolbar after a click, the arrow keys would move along it while the frog sinks.
    const handBack = (tool: Command): Command => ({
      ...tool,
      run: () => {
        tool.run();
        const isByKey = this.focusController.current?.matches(':focus-visible');
        if (this.#isLive && !(isByKey && isStill(this.match))) this.focusController.moveTo();
      },
    });
    return tools.map((tool) => (tool === sound || assists.includes(tool) ? handBack(tool) : tool));
  }

  /** The other ways to play. */
  #modes(): Command[] {
    const { t, shown } = this;
    if (this.#setUpProps.isDisabled) return [];
    if (isStill(shown)) {
      const { rules: given } = this.shell.snapshot.context.pageSettings;
      const rules = given === 'still' ? 'fair' : (given as RuleSet);
      return [{ name: 'mode mode-race', label: t('mode.race'), run: () => this.choose({ rules }) }];
    }
    const still = { rules: 'still', size: Math.min(shown.options.size, MAX_STILL_SIZE) } as const;
    return [{ name: 'mode mode-still', label: t('mode.still'), run: () => this.choose(still) }];
  }

  #cover({ launch }: Commands, mode: ModeParts): unknown {
    const { t } = this;
    if (this.#isExhibit) {
      return this.controls === 'none' ? resumeButton(launch) : nothing;
    }
    if (this.#isPaused) return pauseScreen(t, launch);
    if (!this.#isIdle || this.shell.snapshot.matches({ source: 'room' })) return nothing;
    if (mode.cover) return mode.cover;
    const isPuzzle = isStill(this.match);
    const hasRuleChoice = !isPuzzle && !this.#setUpProps.isDisabled;
    return startScreen({
      title: t(isPuzzle ? 'rules.still' : 'title'),
      aim: t(isPuzzle ? 'aim.still' : 'aim'),
      choices: hasRuleChoice ? ruleChoice(this.#setUpProps, 'rules') : nothing,
      start: launch,
      modes: [...waysIn(this.commandSources), ...this.#modes()],
    });
  }

  #panel({ launch }: Commands, hops: unknown): TemplateResult {
    const { t, shown } = this;
    const { replay } = this.shell.snapshot.context;
    const props = this.#setUpProps;
    const shell = this.shell.snapshot;
    const isSolving = isStill(shown) && !this.#isIdle;
    const isLesson = shell.matches({ source: { mode: 'tutorial' } });
    const isGiven =
      this.setup ||
      shell.context.linked ||
      shell.matches({ source: 'mode' }) ||
      shell.matches({ source: 'room' });
    const hasSetUp = this.controls === 'full' && !isSolving && !isGiven;
    const { retry, solution, next } = this.#puzzleCommands;
    const steps = replay ? offered(retry, next) : offered(retry, solution, next);
    const isMain = (step: Command): boolean => step === retry && !!replay && isAtEnd(replay);

    return html`${this.#isExhibit ? button({ ...launch, name: 'resume' }, true) : nothing}
    ${this.#isIdle || this.#isExhibit || replay ? nothing : hops}
    ${
      isSolving && !isLesson && (replay || !shown.game.outcome)
        ? html`<div class="buttons" part="puzzle">
            ${steps.map((step) => button(step, isMain(step)))}
          </div>`
        : nothing
    }
    ${
      hasSetUp
        ? html`<div class="set-up" part="set-up">
            ${sizeSlider(props)} ${this.#isIdle ? paceChoice(props) : nothing}
          </div>`
        : nothing
    }
    ${legend(t, shown.options.rules)}`;
  }

  #endScreen(
    view: PondView,
    { launch, newGame, replay }: Commands,
    mode: ModeParts,
  ): TemplateResult {
    const { t, ui, match } = this;
    const { par } = ui.snapshot.context;
    const seed = this.seed && !this.setup ? match.seed : '';
    const result = describeResult(t, view, { pace: match.options.pace, seed, par });
    const share = shareCommand(this.shareSources, result);
    const props = {
      t,
      view,
      par,
      isNewBest: ui.snapshot.matches({ score: 'beaten' }),
      footnote: mode.footnote,
    };
    if (isStill(match)) {
      const choices = stepsAfter(starsOf(view, par), this.#puzzleCommands, share);
      return endScreen({ ...props, choices: mode.atEnd(choices), more: nothing });
    }
    const playBy = (rules: RuleSet): void =>
      rules === match.options.rules ? newGame.run() : this.choose({ rules });
    return endScreen({
      ...props,
      choices: mode.atEnd(
        offered(
          { ...launch, name: 'play-again', icon: undefined },
          this.controls !== 'none' && replay,
          share,
        ),
      ),
      more: this.#setUpProps.isDisabled ? nothing : ruleButtons(t, match.options.rules, playBy),
    });
  }
}
