// The public face that both elements share. It holds no logic: that is the session's.
import type { Actor } from 'xstate';
import type { Status } from '../core/chart.js';
import { isObject } from '../core/options.js';
import type { Attempt } from '../core/result.js';
import type { SaveFile } from '../core/save-file.js';
import { GuestElement } from './guest-element.js';
import type { GameTypes, KeyOf, Kit } from './kit.js';
import type { Inspect } from './session/machine-controller.js';
import { Session } from './session/session.js';
import type { Messages } from './translate.js';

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
export abstract class GameElement<T extends GameTypes> extends GuestElement {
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

  /** @internal */
  protected readonly session: Session<T>;
  /** Attributes whose property was set before the upgrade. The property is the later word. */
  readonly #overruled = new Set<string>();

  /**
   * Gives an element class a property for each setting, and returns the attributes to observe.
   * @internal
   */
  protected static expose(settings: object): string[] {
    const names = Object.keys(settings) as (keyof GameTypes['settings'])[];
    for (const name of names.filter((name) => !Object.hasOwn(this.prototype, name))) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: GameElement<GameTypes>) {
          return this.session.settings.values[name];
        },
        set(this: GameElement<GameTypes>, value: unknown) {
          this.session.settings.give(name, value);
        },
      });
    }
    return names;
  }

  /** @internal */
  constructor(kit: Kit<T>) {
    super();
    this.session = new Session(this, kit);

    // A property set before the element was defined hides the accessor of the same name.
    for (const name of [...Object.keys(kit.settings), 'inspect', 'messages']) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
      if (this.hasAttribute(name)) this.#overruled.add(name);
    }
  }

  get status(): Status {
    return this.session.sync().status;
  }

  /** The live XState actor. It stays the same for the element's whole life. */
  get actor(): Actor<T['machine']> {
    return this.session.sync().machine.actor as Actor<T['machine']>;
  }

  /** An XState inspection observer. It may be set before or during a game. */
  get inspect(): Inspect | null {
    return this.session.machine.inspect;
  }

  set inspect(observer: Inspect | null | undefined) {
    this.session.machine.inspect = observer ?? null;
  }

  /** Replacement texts, by key: a few of them, or a whole language. */
  get messages(): Messages<KeyOf<T>> | null {
    return this.session.messages as Messages<KeyOf<T>> | null;
  }

  set messages(messages: Messages<KeyOf<T>> | null | undefined) {
    this.session.messages = isObject(messages) ? (messages as Messages) : null;
    this.requestUpdate();
  }

  /** Starts the prepared game, or a new one if the last has ended. */
  start(): void {
    this.session.sync().start();
  }

  /** Abandons the game and prepares a new one. */
  reset(): void {
    this.session.sync().reset();
  }

  pause(): void {
    this.session.sync().request({ type: 'pause' });
  }

  resume(): void {
    this.session.sync().request({ type: 'resume' });
  }

  /**
   * Plays a player's action, or says why not.
   *
   * @example
   * const result = pond.play({ type: 'hop', to: 'N' });
   * if (!result.ok) console.log(result.error.message);
   */
  play(action: T['action']): Attempt {
    return this.session.sync().request({ type: 'play', action });
  }

  /** The game so far, as JSON text. */
  save(): string {
    return this.session.sync().save();
  }

  /** Takes up a saved game. A refused one leaves the current game untouched. */
  load(text: SaveFile): Attempt {
    return this.session.sync().load(text);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (this.#overruled.delete(name) || old === value) return;
    this.session.settings.give(name as keyof T['settings'] & string, value);
  }

  /** @internal */
  protected override willUpdate(): void {
    this.session.sync();
  }
}
