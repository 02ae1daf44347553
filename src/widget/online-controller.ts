// All of online play that a widget carries. The rest is in src/online, which is fetched when needed.
import type { LitElement, ReactiveController } from 'lit';
import { waitFor, type AnyActorRef, type AnyStateMachine } from 'xstate';
import type { Attempt, GameError } from '../core/result.js';
import { readBookmark } from './bookmark.js';
import type { GameDefinition } from './definition.js';
import { refuse } from './reasons.js';
import type { Shell } from './shell/machine.js';
import type { Messages, Translator } from './translate.js';
import type { Frame } from './view/frame.js';

export type Invitation = Attempt<{ room: string; url: string }>;
export type Connection = 'offline' | 'connecting' | 'online';

/** What online play may use of the element. */
export interface OnlineHost {
  element: LitElement & { server: string | null; persist: string | null; messages: Messages | null };
  definition: GameDefinition;
  shell: Shell;
  t(): Translator<string>;
  fire(type: string, detail: object): void;
  /** Has the element drawn again, and the page told of any change. */
  changed(): void;
  reportMistake(error: GameError): void;
}

export interface OnlineKit {
  /** The chart that the shell runs while it is in a room. */
  connection: AnyStateMachine;
  /** With `opensEverySeat`, the options in force are bent to what a room between friends needs. */
  invite(opensEverySeat: boolean): Promise<Invitation>;
  /** Adds what is online to what the game has drawn. */
  dress(frame: Frame): Frame;
}

export type OnlineLoader = () => Promise<{ createKit(host: OnlineHost): OnlineKit }>;

export class OnlineController implements ReactiveController {
  readonly #host: OnlineHost;
  readonly #loader: OnlineLoader | null;
  #kit: OnlineKit | null = null;
  #server: string | null = null;

  /** A self-contained file has no loader. */
  constructor(host: OnlineHost, loader: OnlineLoader | null) {
    this.#host = host;
    this.#loader = loader;
    host.element.addController(this);
  }

  get isOffered(): boolean {
    return !!this.#loader && !!this.#host.element.server;
  }

  get connection(): Connection {
    const snapshot = this.#chart?.getSnapshot();
    return (['online', 'connecting'] as const).find((tag) => snapshot?.hasTag(tag)) ?? 'offline';
  }

  get seat(): number | null {
    return this.#chart?.getSnapshot().context.state?.seat ?? null;
  }

  /** For the shell, which says when. */
  async load(): Promise<AnyStateMachine | null> {
    this.#kit = (await this.#loader?.())?.createKit(this.#host) ?? null;
    return this.#kit?.connection ?? null;
  }

  async invite(opensEverySeat: boolean): Promise<Invitation> {
    if (!this.isOffered) return refuse(this.#loader ? 'no-server' : 'needs-auto');
    const { shell } = this.#host;
    shell.send({ type: 'online.load' });
    await waitFor(shell, (snapshot) => !snapshot.matches({ online: 'loading' }));
    return this.#kit?.invite(opensEverySeat) ?? refuse('online-not-loaded');
  }

  dress(frame: Frame): Frame {
    return this.#kit?.dress(frame) ?? frame;
  }

  hostUpdated(): void {
    const { element, shell, reportMistake } = this.#host;
    if (element.server === this.#server) return;
    this.#server = element.server;
    if (!this.#server) return;
    if (!this.#loader) return reportMistake(refuse('needs-auto').error);
    const bookmark = readBookmark(element);
    if (bookmark?.server === this.#server) shell.send({ type: 'room.recall', room: bookmark.room });
  }

  get #chart(): AnyActorRef | undefined {
    return this.#host.shell.getSnapshot().children.connection;
  }
}
