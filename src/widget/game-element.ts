// The half of a game element that a player meets: the frame around the game, with its menu, dialogs
// and replay. Each game fills in the scene, and adds sound and motion to its actions.
import { html, nothing, type TemplateResult } from 'lit';
import { statusOf } from '../core/chart.js';
import { countActions } from '../core/match.js';
import type { Attempt } from '../core/result.js';
import { commandsOf, type Commands, type CommandSources } from './commands.js';
import type { GameDefinition, GameTypes, MatchOf, PlayedOf } from './definition.js';
import { dialogOf } from './dialogs.js';
import { Announcer } from './effects/announcer.js';
import { FocusController } from './effects/focus.js';
import { Motion } from './effects/motion.js';
import { Speaker } from './effects/sound.js';
import { download, takeFile } from './input/files.js';
import { consume, isSpokenFor, shieldTyping } from './input/keys.js';
import { StrayInputs } from './input/stray-inputs.js';
import { ModeController, waysIn, wayOut, type ModeParts, type Modes } from './mode-controller.js';
import type { OnlineLoader } from './online-controller.js';
import { refuse } from './reasons.js';
import { ShellElement } from './shell-element.js';
import { shareChoices, stripOf, type ShareSources } from './sharing.js';
import type { ModeKit, Settings } from './shell/types.js';
import { frame } from './view/frame.js';
import { ICONS } from './view/icons.js';
import { notice } from './view/notice.js';
import { replayBar } from './view/replay-bar.js';
import { shareSheet } from './view/share.js';
import { toolbar } from './view/toolbar.js';
import type { Command } from './view/controls.js';

/** What a game draws in the frame. */
export interface Scene {
  title: string;
  tools: Command[];
  /** The one line that says what to do. */
  status: string;
  /** What must stay next to the board, even on a phone. */
  hud: unknown;
  /** A countdown, which shows even on a bare board. */
  timer?: unknown;
  stage: TemplateResult;
  panel: unknown;
  /** The end screen, which takes the place of the status line and the panel. */
  ending: TemplateResult | null;
  /** Whether, on a bare board, it covers the top and not the foot. */
  isEndingHigh?: boolean;
}

/**
 * @csspart frame - The whole widget's card.
 * @csspart toolbar - The row of tools.
 * @csspart tool - Any button with only an icon.
 * @csspart button - Any button with words.
 * @csspart menu - The open menu.
 * @csspart menu-item - One of its commands.
 * @csspart status - The line that says what to do.
 * @csspart panel - The column beside or under the board.
 * @csspart set-up - The options of the next game.
 * @csspart start-screen - The card shown before a game.
 * @csspart start - Its button.
 * @csspart resume - The button that ends a pause.
 * @csspart new-game - The buttons that prepare a new game.
 * @csspart quit - The tool that quits.
 * @csspart end-screen - The card shown after a game.
 * @csspart play-again - Its main button.
 * @csspart replay - Its button that opens the replay.
 * @csspart replay-bar - The controls of a replay.
 * @csspart dialog - A dialog, such as the rules.
 * @csspart notice - An error shown to the player.
 * @csspart share - The end screen's button that shares the game, or copies the result.
 * @csspart mode - A button that leads to another way to play.
 * @csspart leave-mode - The button that leads back to the player's own game.
 * @csspart skip - The button that leaves the tutorial.
 * @csspart overview - A button that opens the map of the levels, or the record of the daily.
 * @csspart level-title - The title of a level or of a day.
 * @csspart level-note - The note under it.
 * @csspart level-map - The map of the levels.
 * @csspart level - One of its levels.
 * @csspart stats - The figures of the daily.
 * @csspart next-daily - The time until the next daily.
 * @csspart day - A day in the chart of past results.
 * @csspart invite - The button that opens a room.
 * @csspart lobby - The seats of a room, before its game.
 * @csspart room-link - The field that holds the room's link.
 * @csspart player-name - The field for one's name.
 * @csspart resign - The button that gives up one's seat.
 * @csspart rematch - The button that asks for another round.
 * @csspart leave-room - The buttons that leave a room.
 * @csspart open-results - The line of a daily's end screen that opens today's results.
 * @csspart results - Today's results.
 * @csspart link-strip - The line over a game that came by a link.
 *
 * @cssprop --game-background - The widget's card.
 * @cssprop --game-surface - Panels, toolbar and dialogs.
 * @cssprop --game-text - Text and icons.
 * @cssprop --game-muted - Secondary text and the borders of fields.
 * @cssprop --game-border - Other borders.
 * @cssprop --game-accent - The main button and sliders.
 * @cssprop --game-on-accent - Text on the main button.
 * @cssprop --game-focus - The focus ring.
 * @cssprop --game-font - The font family.
 * @cssprop --game-radius - The rounding of corners.
 */
export abstract class GameElement<T extends GameTypes> extends ShellElement<T> {
  /** @internal */
  protected readonly focusController = new FocusController(this);
  /** @internal */
  protected readonly motion = new Motion(this);
  /** @internal */
  protected readonly announcer = new Announcer(this, () => !this.t.borrowed.isEmpty);
  /** @internal */
  protected readonly speaker = new Speaker(this, () => this.sound === 'on');

  readonly #modes = new ModeController(this, {
    sources: () => this.commandSources,
    addStyles: (styles) => this.addStyles(styles),
    announcer: this.announcer,
  });

  readonly #strayInputs = new StrayInputs(() => {
    const { value } = this.shell.snapshot;
    const name = JSON.stringify([
      value.overlay,
      value.replay,
      value.storage,
      value.source,
      this.status,
      this.task,
    ]);
    return { name, isInterlude: this.isInterlude };
  });

  /** @internal */
  constructor(definition: GameDefinition<T>, loadOnline: OnlineLoader | null) {
    super(definition, loadOnline);
    const [shell, game] = [this.shell.actor, this.gameActor];
    game.on('played', (played) => this.react(played));
    game.on('paused', () => this.announcer.say(this.t('paused')));
    game.on('loaded', () => this.announcer.say(this.t('loaded')));
    for (const jump of ['prepared', 'loaded', 'rewound'] as const)
      game.on(jump, () => this.motion.clear());
    shell.on('replayed', ({ played }) => this.react(played as PlayedOf<T>));
    shell.on('copied', () => this.announcer.say(this.t('share.done')));
    shell.on('chooseFile', () =>
      this.renderRoot.querySelector<HTMLElement>('[type=file]')?.click(),
    );
  }

  /** @internal */
  protected abstract scene(commands: Commands, mode: ModeParts): Scene;
  /**
   * Fetches the tutorial, the campaign and the screens of levels and dailies.
   * @internal
   */
  protected abstract loadModes(): Promise<Modes>;
  /** @internal */
  protected abstract about(): TemplateResult;
  /**
   * The content of the options sheet.
   * @internal
   */
  protected abstract options(): TemplateResult;
  /**
   * A finished game's result, in a few words.
   * @internal
   */
  protected abstract describeScore(match: MatchOf<T>): string;
  /**
   * Adds motion, sound and an announcement to an action, live or replayed.
   * @internal
   */
  protected abstract react(played: PlayedOf<T>): void;
  /**
   * Tells whether the game used the key.
   * @internal
   */
  protected abstract onKey(event: KeyboardEvent): boolean;

  /** @internal */
  protected get isReplaying(): boolean {
    return this.shell.snapshot.matches({ replay: 'open' });
  }

  /**
   * Whether the player is being given a moment to take in the last action.
   * @internal
   */
  protected get isInterlude(): boolean {
    return this.shell.snapshot.matches({ input: 'interlude' });
  }

  /**
   * Names what the player is to do, in a game where that changes as it goes.
   * @internal
   */
  protected get task(): string {
    return '';
  }

  /**
   * Whether it helps to name keys.
   * @internal
   */
  protected get hasKeyboard(): boolean {
    return (
      !this.ownerDocument.defaultView?.matchMedia('(pointer: coarse)').matches ||
      !!this.focusController.current?.matches(':focus-visible')
    );
  }

  /**
   * The match on screen, at the position on screen.
   * @internal
   */
  protected get shown(): MatchOf<T> {
    const { replay } = this.shell.snapshot.context;
    return replay ? ({ ...replay.match, game: replay.game } as MatchOf<T>) : this.match;
  }

  /** @internal */
  protected get commandSources(): CommandSources {
    return {
      t: this.t,
      shell: this.shell.snapshot,
      game: this.gameActor.getSnapshot(),
      send: (event) => this.tellShell(event),
      resume: () => this.resume(),
      invite: this.online.isOffered ? () => void this.online.invite(true) : null,
      download: () =>
        download(this.ownerDocument, `${this.definition.rulebook.name}.json`, this.save()),
    };
  }

  /** @internal */
  protected get shareSources(): ShareSources {
    return {
      ...this.commandSources,
      definition: this.definition as GameDefinition,
      describeScore: (match) => this.describeScore(match),
    };
  }

  /**
   * Takes the player's choice of some settings.
   * @internal
   */
  protected choose(settings: Partial<T['settings']>): void {
    this.tellShell({ type: 'choose', settings: settings as Partial<Settings> });
  }

  /**
   * Plays a click or a key. A save with no room left is no slip of the player's, so it gets a notice.
   * @internal
   */
  protected playInput(action: T['action']): Attempt {
    const result = this.play(action);
    if (!result.ok && result.error.code === 'too-many-actions') {
      this.tellShell({ type: 'fail', error: result.error });
    }
    return result;
  }

  /** @internal */
  protected async loadModeKit(): Promise<ModeKit> {
    return this.#modes.take(await this.loadModes());
  }

  /** @internal */
  protected override async findBoard(): Promise<Element> {
    await this.whenDrawn();
    return this.renderRoot.querySelector('.stage') ?? this;
  }

  /** @internal */
  protected override render(): TemplateResult {
    const sources = this.commandSources;
    const { t, shell, game, send } = sources;
    const { replay, notice: error } = shell.context;
    const commands = commandsOf(sources);
    const { launch, newGame, quit, download, open, sound, options, about } = commands;
    const mode = this.#modes.parts;
    const scene = this.scene(commands, {
      ...mode,
      footnote: [this.online.footnote, mode.footnote],
    });
    // In a room, most of them are of no use from start to end.
    const usable = (all: Command[]): Command[] =>
      shell.matches({ source: 'room' }) ? all.filter(({ disabled }) => !disabled) : all;
    const ways = [...wayOut(sources), ...waysIn(sources)];
    const share = {
      name: 'share',
      label: t('share.link'),
      icon: ICONS.share,
      run: () => send({ type: 'shareOptions' }),
    };
    const sharing = shell.can({ type: 'shareOptions' }) ? [share] : [];
    const cursor = replay && { count: replay.count, total: countActions(replay.match) };
    const isPlaying = shell.matches({ replay: { open: 'playing' } });

    const parts = {
      ...scene,
      locale: t.locale,
      direction: t.direction,
      isAwaitingLanguage: this.isAwaitingLanguage,
      theme: this.theme,
      controls: this.controls,
      isTop: this.ownerDocument.defaultView === this.ownerDocument.defaultView?.top,
      isTutorial: shell.matches({ source: { mode: 'tutorial' } }),
      ending: mode.ending(scene.ending),
      state: replay ? 'replay' : statusOf(game),
      status: cursor ? t('replay.position', cursor) : scene.status,
      notice: error ? notice(t, error, () => send({ type: 'dismiss' })) : nothing,
      strip: stripOf(this.shareSources),
      toolbar: toolbar(t, usable(mode.tools(scene.tools)), {
        items: usable(
          this.controls === 'full'
            ? [launch, newGame, quit, ...ways, ...sharing, download, open, options, sound, about]
            : [launch, newGame, quit, ...ways, ...sharing, download, sound, about],
        ),
        isOpen: shell.matches({ overlay: 'menu' }),
        open: () => send({ type: 'menu' }),
        close: () => send({ type: 'closeMenu' }),
      }),
      panel: html`${cursor ? replayBar(t, { ...cursor, isPlaying }, send) : nothing} ${scene.panel}`,
      dialog:
        dialogOf(sources, scene.title, {
          about: () => this.about(),
          options: () => this.options(),
          share: () =>
            shareSheet(
              shareChoices(this.shareSources),
              shell.matches({ sharing: 'copied' }) ? t('link.copied') : '',
            ),
        }) ?? this.#modes.dialog,
      inputFilter: this.#strayInputs,
      onKeyDown: this.#onKeyDown,
      onGesture: this.speaker.noteGesture,
      onFile: this.#onFile,
    };
    return frame(this.online.dress(parts));
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    this.speaker.noteGesture(event);
    shieldTyping(event);
    const closesSheet = event.key === 'Escape' && !this.shell.snapshot.matches({ overlay: 'none' });
    if ((closesSheet || !isSpokenFor(event)) && this.#takesKey(event)) consume(event);
  };

  #takesKey(event: KeyboardEvent): boolean {
    const { key, repeat } = event;
    const shell = this.shell.snapshot;
    // A key still held from the last screen must not press a button on this one.
    if (repeat && (key === 'Enter' || key === ' ')) return true;
    if (shell.matches({ storage: { on: 'conflict' } })) return false;
    const isWaiting = shell.matches({ source: { mode: 'waiting' } });
    if (shell.matches({ overlay: 'none' }) && !isWaiting)
      return this.onKey(event) || this.#pressesMain(event);
    if (key === 'Escape') this.tellShell({ type: 'close' });
    return key === 'Escape';
  }

  /** Away from any control, Enter and Space press the screen's main button, and never scroll in play. */
  #pressesMain({ key, target }: KeyboardEvent): boolean {
    const isOnBoard = (target as Element).matches('.card, [part~=board], .cell');
    if (!isOnBoard || (key !== 'Enter' && key !== ' ')) return false;
    const main = this.renderRoot.querySelector<HTMLElement>('.main');
    main?.click();
    return !!main || !(target as Element).matches('.cell');
  }

  readonly #onFile = (event: Event): void => {
    takeFile(event.target as HTMLInputElement).then(
      (bytes) => bytes && this.load(bytes),
      () => this.tellShell({ type: 'fail', error: refuse('file-unreadable').error }),
    );
  };
}
