// The view. It holds no game state: only what is open and what is being replayed.
// Each game fills in the scene, and reacts to the actions played.
import { html, nothing, type TemplateResult } from 'lit';
import { version } from '../../../package.json';
import type { GameTypes, KeyOf, MatchOf, PlayedOf } from '../kit.js';
import { refuse } from '../reasons.js';
import type { Step } from '../session/machine-controller.js';
import { Replay } from '../session/replay.js';
import { isOver, type Session } from '../session/session.js';
import type { Translator } from '../translate.js';
import { Announcer, liveRegion } from './announcer.js';
import { commandsOf, type Commands } from './commands.js';
import type { Command } from './controls.js';
import { dialog, type Dialog } from './dialog.js';
import { takeFile } from './files.js';
import { FocusKeeper } from './focus.js';
import { consume, isSpokenFor, shieldTyping } from './keys.js';
import { Motion } from './motion.js';
import { notice } from './notice.js';
import { Pacer, type Stage } from './paint.js';
import { replayBar } from './replay-bar.js';
import { Speaker } from './sound.js';
import { toolbar, type Menu } from './toolbar.js';

/** What a game draws in the frame. */
export interface Scene {
  title: string;
  tools: Command[];
  /** The one line that says what to do. */
  status(): string;
  /** What must stay next to the board, even on a phone. */
  hud: unknown;
  stage: TemplateResult;
  panel(): unknown;
}

/** Events after which the position does not follow from the last one. */
export const JUMPS = ['prepare', 'load', 'undo', 'redo'];

export abstract class Screen<T extends GameTypes> {
  readonly session: Session<T>;
  readonly focus: FocusKeeper;
  readonly motion: Motion;
  readonly pacer: Pacer;
  readonly speaker: Speaker;
  replay: Replay<T> | null = null;
  #isMenuOpen = false;
  #dialog: (() => Dialog) | null = null;
  readonly #announcer: Announcer;

  constructor(session: Session<T>) {
    const { host } = session;
    this.session = session;
    this.focus = new FocusKeeper(host);
    this.motion = new Motion(host);
    this.pacer = new Pacer(host);
    this.speaker = new Speaker(host, () => session.settings.values.sound === 'on');
    this.#announcer = new Announcer(host);
    session.listen((step) => this.onStep(step));
    session.presence.listen((sighting) => sighting !== 'seen' && this.replay?.stop());
  }

  protected abstract scene(commands: Commands): Scene;
  protected abstract about(): { title: string; body: TemplateResult };
  /** Adds motion, sound and an announcement to an action, live or replayed. */
  protected abstract react(played: PlayedOf<T>): void;
  /** Tells whether the game used the key. */
  protected abstract onKey(event: KeyboardEvent): boolean;

  get t(): Translator<KeyOf<T>> {
    return this.session.t;
  }

  /** The position on screen. */
  get game(): T['game'] {
    return (this.replay ?? this.session.match).game;
  }

  redraw(): void {
    this.session.host.requestUpdate();
  }

  /** Tells a screen reader something, and redraws. */
  announce(...sentences: string[]): void {
    this.#announcer.say(sentences);
    this.redraw();
  }

  /** Runs an action that throws the game away. A game worth keeping asks first. */
  confirmDiscard(action: () => void): void {
    action();
  }

  showAbout(): void {
    this.inform(() => {
      const { title, body } = this.about();
      const credits = html`<p class="aside">${this.t('credits', { version })}</p>`;
      return { title, body: html`${body}${credits}` };
    });
  }

  openReplay(match: MatchOf<T> = this.session.match): void {
    this.#closeReplay();
    this.replay = new Replay(this.session.kit, match, (played) => {
      if (played) this.react(played);
      this.redraw();
    });
    this.motion.clear();
    this.focus.moveTo('.replay button');
  }

  /** Opens a dialog, which any answer closes. It is a function so that it follows the language. */
  protected ask(question: () => Dialog): void {
    const opener = this.focus.current;
    const closing = (answer: Command): Command => ({
      ...answer,
      run: () => {
        this.#dialog = null;
        this.focus.moveTo(opener?.closest('.menu') || !opener ? '.menu-button' : opener);
        answer.run();
      },
    });
    this.#dialog = () => {
      const { answers, ...rest } = question();
      return { ...rest, answers: answers.map(closing) };
    };
    this.onInterruption();
    this.focus.moveTo();
  }

  /** Opens a dialog that asks nothing. */
  protected inform(content: () => Omit<Dialog, 'answers'>): void {
    const close = (): Command => ({ name: 'close', label: this.t('close'), run() {} });
    this.ask(() => ({ ...content(), answers: [close()] }));
  }

  /** A menu or a dialog has opened over the game. */
  protected onInterruption(): void {}

  /** What a step leaves to later frames: by default, nothing of a player's own action. */
  protected stagesOf({ cause, played }: Step<T>): Stage[] {
    return cause === 'start' || (played[0] && cause !== 'play') ? ['later'] : [];
  }

  protected onStep(step: Step<T>): void {
    const { cause, from, to, played } = step;
    if (JUMPS.includes(cause)) this.motion.clear();
    if (JUMPS.includes(cause) || played[0]) this.#closeReplay();
    if (cause === 'load') this.announce(this.t('loaded'));
    if (cause === 'pause' && from !== to) this.announce(this.t('paused'));
    if (this.session.host.hasUpdated) this.#pace(step);
    for (const one of played) this.react(one);
    const isBusy = this.#isMenuOpen || this.#dialog || this.focus.current?.matches('input,select');
    if (from === to || isBusy) return;
    if (played[0] && isOver(to)) this.focus.moveSoonTo();
    else this.focus.moveTo();
  }

  #pace(step: Step<T>): void {
    const stages = this.stagesOf(step);
    for (const stage of stages) this.pacer.hold(stage);
    if (!stages[0] && (JUMPS.includes(step.cause) || step.from !== step.to)) this.pacer.drawWhole();
  }

  #closeReplay(): void {
    this.replay?.stop();
    this.replay = null;
  }

  #setMenuOpen(isOpen: boolean): void {
    this.#isMenuOpen = isOpen;
    if (isOpen) {
      this.onInterruption();
      this.focus.moveTo('.menu button');
    } else if (this.focus.current?.closest('.menu')) this.focus.moveTo('.menu-button');
    this.redraw();
  }

  #currentDialog(): Dialog | undefined {
    if (!this.session.isStale) return this.#dialog?.();
    const answer = (choice: 'load' | 'keep'): Command => ({
      name: `stale-${choice}`,
      label: this.t(`stale.${choice}`),
      run: () => this.session.settleStale(choice),
    });
    return { title: this.t('stale'), answers: [answer('load'), answer('keep')] };
  }

  #takesKey(event: KeyboardEvent): boolean {
    const { key, repeat } = event;
    // A key still held from the last screen must not press a button on this one.
    if (repeat && (key === 'Enter' || key === ' ')) return true;
    const openDialog = this.#currentDialog();
    if (!openDialog && !this.#isMenuOpen) return this.onKey(event);
    if (key !== 'Escape' || this.session.isStale) return false;
    if (openDialog) openDialog.answers[0].run();
    else this.#setMenuOpen(false);
    return true;
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    this.#noteGesture(event);
    shieldTyping(event);
    if (!isSpokenFor(event) && this.#takesKey(event)) consume(event);
  };

  readonly #noteGesture = (event: Event): void => {
    this.speaker.hasGesture ||= event.isTrusted;
  };

  readonly #onFile = (event: Event): void => {
    takeFile(event.target as HTMLInputElement).then(
      (bytes) => bytes && this.session.load(bytes),
      () => this.session.fail(refuse('file-unreadable').error),
    );
  };

  render(): TemplateResult {
    const { session, t, replay, pacer } = this;
    const commands = commandsOf(this);
    const { launch, newGame, quit, download, open, sound, about } = commands;
    const { title, tools, status, hud, stage, panel } = this.scene(commands);
    const openDialog = this.#currentDialog();
    const closeReplay = (): void => this.#closeReplay();
    const statusLine = (): string =>
      replay ? t('replay.position', { count: replay.count, total: replay.total }) : status();
    const menu: Menu = {
      items: [launch, newGame, quit, download, open, sound, about],
      isOpen: this.#isMenuOpen,
      setOpen: (isOpen) => this.#setMenuOpen(isOpen),
    };

    return html`<div
      class="frame"
      lang=${t.locale}
      data-theme=${session.settings.values.theme}
      data-status=${replay ? 'replay' : session.status}
    >
      <div class="sizer">
        <div
          class="card"
          part="frame"
          role="group"
          aria-label=${title}
          tabindex="-1"
          @keydown=${this.#onKeyDown}
          @pointerdown=${this.#noteGesture}
        >
          ${notice(session)}
          <div class="layout" ?inert=${!!openDialog}>
            ${toolbar(t, tools, menu)}
            <p class="status" part="status">${pacer.later(statusLine)}</p>
            <div class="hud">${hud}</div>
            <div class="stage">${stage}</div>
            <div class="panel" part="panel">
              ${replay ? replayBar(t, replay, closeReplay) : nothing} ${pacer.later(panel)}
            </div>
          </div>
          ${openDialog && dialog(openDialog)}
          <input type="file" hidden @change=${this.#onFile} />
          ${liveRegion}
        </div>
      </div>
    </div>`;
  }
}
