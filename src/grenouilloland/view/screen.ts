import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cellAt, type Direction } from '../../core/grid.js';
import type { Played } from '../../core/match.js';
import type { Commands } from '../../widget/screen/commands.js';
import { button } from '../../widget/screen/controls.js';
import { ARROW_KEYS } from '../../widget/screen/keys.js';
import type { Stage } from '../../widget/screen/paint.js';
import { Screen, type Scene } from '../../widget/screen/screen.js';
import type { Step } from '../../widget/session/machine-controller.js';
import { isOver } from '../../widget/session/session.js';
import { isAboutToSink } from '../rules/pond.js';
import type { Action, Game } from '../rules/types.js';
import { describeResult, describeSurroundings } from './describe.js';
import type { PondTypes } from './kit.js';
import { changesBlock, isSmall } from './near.js';
import { overlay } from './overlays.js';
import { gauges, legend, panel } from './panel.js';
import { pond } from './pond.js';
import { cueFor, growPads, playScene, URGENT_SECONDS } from './scenes.js';
import { bestScore, offerScore, scoreOf, type Score } from './score.js';
import { Swipe } from './swipe.js';
import { beforeLaunch } from './visible.js';

/** By position on the keyboard, so these are ZQSD on AZERTY. */
const LETTER_KEYS: Partial<Record<string, Direction>> = {
  KeyW: 'N',
  KeyD: 'E',
  KeyS: 'S',
  KeyA: 'W',
};

/** Milliseconds after the end during which arrows are the tail of the game, not a wish to scroll. */
const AFTERMATH = 1000;

export class PondScreen extends Screen<PondTypes> {
  facing: Direction = 'N';
  isNewBest = false;
  isCopied = false;
  readonly swipe = new Swipe(this);
  #endedAt = -Infinity;
  #best?: { key: string; score?: Score };

  override get game(): Game {
    return this.session.status === 'idle' ? beforeLaunch(super.game) : super.game;
  }

  /** A pause is no time to study the pond, unless the page means to show this position. */
  get isCovered(): boolean {
    return this.session.status === 'paused' && !this.session.isExhibit;
  }

  /** Whether the pond is only there to be looked at, with nothing over it. */
  get isOnShow(): boolean {
    return !!this.replay || (this.session.status === 'paused' && !this.isCovered);
  }

  get isUrgent(): boolean {
    return this.session.status === 'running' && this.game.secondsLeft <= URGENT_SECONDS;
  }

  get best(): Score | undefined {
    const { store, settings, match } = this.session;
    const key = settings.values.persist;
    if (!key) return undefined;
    if (this.#best?.key !== key) this.#best = { key, score: bestScore(store, key, match.options) };
    return this.#best.score;
  }

  hop(to: Direction): void {
    this.session.request({ type: 'play', action: { type: 'hop', to } });
  }

  async share(): Promise<void> {
    const { t, session } = this;
    const { game, options, seed } = session.match;
    const text = describeResult(t, game, options, session.settings.values.seed ? seed : '');
    try {
      await navigator.clipboard.writeText(text);
      this.isCopied = true;
      this.announce(t('share.done'));
    } catch {
      // Plain http and sandboxed frames have no clipboard, so the player copies by hand.
      this.inform(() => ({ title: this.t('share'), body: html`<p class="result">${text}</p>` }));
    }
  }

  protected scene(commands: Commands): Scene {
    const { t, game, session } = this;
    const { launch, newGame, sound, about, quit } = commands;
    const isExhibit = session.status === 'paused' && session.isExhibit;
    const toggleSound = (): void => {
      sound.run();
      // Left on the toolbar, the arrow keys would move along it while the frog sinks.
      if (session.status === 'running') this.focus.moveTo();
    };
    return {
      title: t('title'),
      tools: [launch, newGame, { ...sound, run: toggleSound }, about, quit],
      status: () => this.#status(game),
      hud: gauges(this, game),
      stage: html`${pond(this, game)}${overlay(this, game, commands)}`,
      panel: () =>
        html`${isExhibit ? button({ ...launch, name: 'resume' }, true) : nothing}
        ${guard([t, session.status, session.settings.values, this.best], () => panel(this))}`,
    };
  }

  protected about(): { title: string; body: TemplateResult } {
    const { t } = this;
    const body = html`<p>${t('aim')} ${t('help.pads')}</p>
      ${legend(t)}
      <p>${t('help.keys')}</p>`;
    return { title: t('title'), body };
  }

  protected override onInterruption(): void {
    if (this.session.status === 'running') this.session.request({ type: 'pause' });
  }

  /** In a large pond the frog comes first, then the pads near it, then the rest. */
  protected override stagesOf(step: Step<PondTypes>): Stage[] {
    const stages = super.stagesOf(step);
    if (isSmall(step.match.game)) return stages;
    if (stages[0]) return [...stages, 'last'];
    return step.played.some(changesBlock) ? ['later'] : [];
  }

  protected override onStep(step: Step<PondTypes>): void {
    const { cause, from, to, played, match } = step;
    const { store, settings } = this.session;
    const { persist } = settings.values;
    if (from !== to || cause === 'prepare' || cause === 'load') {
      this.#best = undefined;
      this.isNewBest = this.isCopied = false;
    }
    if (cause === 'prepare' || cause === 'load') this.facing = 'N';
    if (to === 'running' && from !== to) this.announce(...describeSurroundings(this.t, match.game));
    if (played[0] && isOver(to)) this.#endedAt = performance.now();
    if (played[0] && to === 'won' && persist) {
      this.isNewBest = offerScore(store, persist, match.options, scoreOf(match.game));
    }
    super.onStep(step);
    if (from === 'idle' && to === 'running') this.#growPads();
  }

  protected react(played: Played<Game, Action>): void {
    if (played.action.type === 'hop') this.facing = played.action.to;
    const cue = cueFor(played);
    if (cue) this.speaker.play(cue);
    this.motion.add(() => playScene(this.motion, played));
    if (played.action.type === 'tick' && played.after.outcome !== 'timeout') this.#growPads();
    this.announce(...this.#newsOf(played));
  }

  protected onKey({ key, code, repeat }: KeyboardEvent): boolean {
    const { session } = this;
    const { status } = session;
    const way = ARROW_KEYS[key] ?? LETTER_KEYS[code];
    if (way && status === 'running') {
      // A held key would carry the frog into the water.
      if (!repeat) this.hop(way);
      if (!this.focus.current?.matches('.pond')) this.focus.moveTo();
      return true;
    }
    if (way) return isOver(status) && (repeat || performance.now() < this.#endedAt + AFTERMATH);
    const isPauseKey = key.toLowerCase() === 'p' || (key === 'Escape' && status === 'running');
    if (!isPauseKey || status === 'idle' || isOver(status)) return false;
    if (!repeat) session.request({ type: status === 'running' ? 'pause' : 'resume' });
    return true;
  }

  #growPads(): void {
    this.pacer.before('later', () => this.motion.add(() => growPads(this.motion)));
  }

  #status({ outcome, frog }: Game): string {
    const { t, session } = this;
    if (outcome) return t(`outcome.${outcome}`);
    if (session.status === 'running') return t(frog.sick ? 'status.sick' : 'status.running');
    return t(session.status === 'idle' ? 'status.idle' : 'paused');
  }

  #newsOf({ action, before, after }: Played<Game, Action>): string[] {
    const { t } = this;
    const { frog, outcome, secondsLeft } = after;
    if (outcome === 'won') return [t('outcome.won'), t('score', { ...scoreOf(after) })];
    if (outcome) return [t(`outcome.${outcome}`)];
    const isTick = action.type === 'tick';
    // At a slow pace there is time to hear how the pads have aged.
    const tellsSurroundings = !isTick || this.session.match.options.pace > 1;
    return [
      isAboutToSink(cellAt(after.pond, frog.at)) ? t('sinking') : '',
      frog.life === before.frog.life ? '' : t('life.now', { life: frog.life }),
      frog.sick && !before.frog.sick ? t('status.sick') : '',
      isTick && secondsLeft % 20 === 10 ? t('seconds.left', { count: secondsLeft }) : '',
      ...(tellsSurroundings ? describeSurroundings(t, after) : []),
    ];
  }
}
