// The half of a game element that a page talks to. Settings and calls become events for the charts,
// and what the charts emit becomes DOM events. It draws nothing: that is `GameElement`.
import type { PropertyDeclaration, PropertyDeclarations } from 'lit';
import { createActor, type Actor, type AnyEventObject, type Subscription } from 'xstate';
import { statusOf, type Status } from '../core/chart.js';
import { isObject } from '../core/options.js';
import { openRecord, writeRecord } from '../core/record.js';
import type { Attempt, GameError, Refusal } from '../core/result.js';
import type { SaveFile } from '../core/save-file.js';
import { ActorController } from './actor-controller.js';
import type { GameActor, GameDefinition, GameTypes, KeyOf, MatchOf } from './definition.js';
import { GuestElement } from './guest-element.js';
import { attachObserver, type Inspect } from './inspection.js';
import { PageEvents } from './page-events.js';
import { SettingsController } from './settings-controller.js';
import { createShell, type Shell } from './shell/machine.js';
import type { ShellEvent } from './shell/types.js';
import type { Messages, Translator } from './translate.js';
import { TranslatorController } from './translator-controller.js';

export abstract class ShellElement<T extends GameTypes> extends GuestElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    messages: { attribute: false },
    inspect: { attribute: false },
  };

  /**
   * A setting's property holds the value in force, which the player may change too.
   * @internal
   */
  protected static override getPropertyDescriptor(
    name: string,
    key: string | symbol,
    options: PropertyDeclaration,
  ): PropertyDescriptor | undefined {
    if (!('isSetting' in options)) return super.getPropertyDescriptor(name, key, options);
    if (Object.hasOwn(this.prototype, name)) return undefined;
    return {
      configurable: true,
      get(this: ShellElement<GameTypes>) {
        return this.settings.get(name);
      },
      set(this: ShellElement<GameTypes>, value: unknown) {
        this.settings.set(name, value);
      },
    };
  }

  /** Any text: the same seed gives the same game. `daily` is the UTC date; `null`, a new one. */
  declare seed: string | null;
  /** Starts the game without a click. */
  declare autostart: boolean;
  /** `auto` follows the visitor's system. */
  declare theme: 'auto' | 'light' | 'dark';
  /** A key under which the game is kept in the browser. Without it, nothing is stored. */
  declare persist: string | null;
  /** A save to show. */
  declare record: string | null;
  declare sound: 'off' | 'on';
  /** `locked` keeps the player to the page's options; `none` shows the board alone. */
  declare controls: 'full' | 'locked' | 'none';
  /** `off` allows no hint, undo or solution. */
  declare assists: 'on' | 'off';

  /** @internal */
  protected readonly definition: GameDefinition<T>;
  /** @internal */
  protected readonly shell: ActorController<Shell>;
  /** @internal */
  protected readonly game: ActorController<Actor<T['machine']>>;
  /** @internal */
  protected readonly ui: ActorController<Actor<T['uiMachine']>>;
  /** @internal */
  protected readonly settings: SettingsController;

  readonly #events = new PageEvents(this, () => this.#describeState());
  readonly #translator: TranslatorController<KeyOf<T>>;
  #messages: Messages<KeyOf<T>> | null = null;
  #inspection: { observer: Inspect; subscription: Subscription } | null = null;

  /** @internal */
  constructor(definition: GameDefinition<T>) {
    super();
    const logic = createShell(definition as GameDefinition, () => this.findBoard());
    const shell = createActor(logic, { systemId: 'shell' }).start();
    this.definition = definition;
    this.shell = new ActorController(this, shell);
    this.game = new ActorController(this, shell.system.get('game'));
    this.ui = new ActorController(this, shell.system.get('ui'));
    this.settings = new SettingsController(this, definition.settings, shell);
    this.#translator = new TranslatorController(this, definition.texts);
    this.#relayEvents();
  }

  /**
   * The game as the screen shows it.
   * @internal
   */
  protected abstract get shownView(): object;

  /**
   * What must be in sight for time to run.
   * @internal
   */
  protected abstract findBoard(): Promise<Element>;

  get status(): Status {
    this.applySettings();
    return statusOf(this.gameActor.getSnapshot());
  }

  /** Whether there is something to undo. */
  get canUndo(): boolean {
    this.applySettings();
    return this.canChange({ type: 'undo' });
  }

  /** Whether there is something to redo. */
  get canRedo(): boolean {
    this.applySettings();
    return this.canChange({ type: 'redo' });
  }

  /** The live XState actor of the game. It stays the same for the element's whole life. */
  get actor(): Actor<T['machine']> {
    this.applySettings();
    return this.game.actor;
  }

  /** An XState inspection observer. It may be set before or during a game. */
  get inspect(): Inspect | null {
    return this.#inspection?.observer ?? null;
  }

  set inspect(observer: Inspect | null | undefined) {
    if (observer === this.inspect) return;
    this.#inspection?.subscription.unsubscribe();
    this.#inspection = observer
      ? { observer, subscription: attachObserver(observer, this.gameActor, this.shell.actor) }
      : null;
  }

  /** Replacement texts, by key: a few of them, or a whole language. */
  get messages(): Messages<KeyOf<T>> | null {
    return this.#messages;
  }

  set messages(messages: Messages<KeyOf<T>> | null | undefined) {
    this.#messages = isObject(messages) ? messages : null;
  }

  /** Starts the prepared game, or a new one if the last has ended. */
  start(): void {
    this.tellShell({ type: 'start' });
  }

  /** Abandons the game and prepares a new one. */
  reset(): void {
    this.tellShell({ type: 'reset' });
  }

  pause(): void {
    this.tellShell({ type: 'pause' });
  }

  resume(): void {
    this.tellGame({ type: 'resume' });
  }

  /**
   * Plays a player's action, or says why not.
   *
   * @example
   * const result = pond.play({ type: 'hop', to: 'N' });
   * if (!result.ok) console.log(result.error.message);
   */
  play(action: T['action']): Attempt {
    return this.tellGame({ type: 'play', action });
  }

  /** The game so far, as JSON text. */
  save(): string {
    this.applySettings();
    return writeRecord(this.definition.rulebook, this.match);
  }

  /** Takes up a saved game. A refused one leaves the current game untouched. */
  load(text: SaveFile): Attempt {
    const opened = openRecord(this.definition.rulebook, text);
    const { ok } = opened;
    this.tellShell(
      ok ? { type: 'load', match: opened.match } : { type: 'fail', error: opened.error },
    );
    return ok ? { ok } : this.refusal(opened.error);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.shell.actor.send({ type: 'attach' });
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.isConnected || this.shell.actor.send({ type: 'detach' }));
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    // Writing an attribute again must not undo the player's choice.
    if (old !== value) super.attributeChangedCallback(name, old, value);
  }

  /** @internal */
  protected override willUpdate(): void {
    this.#configure();
  }

  /** @internal */
  protected get t(): Translator<KeyOf<T>> {
    return this.#translator.t;
  }

  /** @internal */
  protected get match(): MatchOf<T> {
    return this.gameActor.getSnapshot().context;
  }

  /**
   * Whether the game would take an event from the player. In a replay they only watch.
   * @internal
   */
  protected canChange(event: AnyEventObject): boolean {
    const shell = this.shell.snapshot;
    if (['undo', 'redo'].includes(event.type) && shell.context.settings.assists === 'off')
      return false;
    return shell.matches({ replay: 'off' }) && this.gameActor.getSnapshot().can(event);
  }

  /**
   * A property that was set applies before the next call.
   * @internal
   */
  protected applySettings(): void {
    // Lit holds back the properties that were set before the upgrade, until its first update.
    if (this.isConnected && this.shell.snapshot.matches({ source: 'blank' })) this.performUpdate();
    this.#configure();
  }

  /** @internal */
  protected tellShell(event: ShellEvent): void {
    this.applySettings();
    this.shell.actor.send(event);
    this.#events.flush();
  }

  /** @internal */
  protected tellGame(event: AnyEventObject): Attempt {
    this.applySettings();
    const errors: GameError[] = [];
    const listener = this.gameActor.on('refused', ({ error }) => errors.push(error));
    this.gameActor.send(event);
    listener.unsubscribe();
    this.#events.flush();
    return errors[0] ? this.refusal(errors[0]) : { ok: true };
  }

  /**
   * A refusal in the element's language.
   * @internal
   */
  protected refusal(error: GameError): Refusal {
    return { ok: false, error: { ...error, message: this.t.error(error) } };
  }

  /** @internal */
  protected get gameActor(): GameActor<T> {
    return this.shell.actor.system.get('game');
  }

  #configure(): void {
    // A listener may set more.
    while (this.settings.isDue) {
      const isFirst = this.shell.snapshot.matches({ source: 'blank' });
      this.settings.apply((error, setting) => this.#reportMistake(error, setting));
      if (isFirst && this.gameActor.getSnapshot().matches('idle')) this.#events.skipChange();
      this.#events.flush();
    }
  }

  #describeState(): string | null {
    if (this.shell.snapshot.matches({ source: 'blank' })) return null;
    const history = ['undo', 'redo'].map((type) => this.canChange({ type }));
    return JSON.stringify([statusOf(this.gameActor.getSnapshot()), history, this.shownView]);
  }

  #reportMistake(error: GameError, setting?: string): void {
    console.warn(`<${this.localName}> ${setting ? `"${setting}": ` : ''}${error.message}`);
    this.#events.add('game-error', setting ? this.refusal(error).error : error);
  }

  #relayEvents(): void {
    const [shell, game, events] = [this.shell.actor, this.gameActor, this.#events];
    const { actionDetail, endDetail } = this.definition;
    game.on('started', () =>
      events.add('game-start', { options: structuredClone(this.match.options) }),
    );
    game.on('played', (played) => events.add('game-action', actionDetail(played)));
    game.on('assisted', ({ kind }) => events.add('game-assist', { kind }));
    game.on('ended', () =>
      events.add('game-end', {
        status: statusOf(game.getSnapshot()),
        assisted: this.match.assists.length > 0,
        ...endDetail(this.match.game, this.ui.actor.getSnapshot()),
      }),
    );
    shell.on('quit', () => events.add('game-quit'));
    shell.on('error', ({ error }) => events.add('game-error', this.refusal(error).error));
    shell.on('mistake', ({ error, setting }) => this.#reportMistake(error, setting));
    shell.subscribe(() => events.flushSoon());
    this.ui.actor.subscribe(() => events.flushSoon());
  }
}
