// All of online play that a widget carries. The rest is in src/online, which is fetched when needed.
import type { CSSResult, LitElement, ReactiveController } from 'lit';
import { waitFor, type AnyActorRef } from 'xstate';
import { findLink } from '../core/link.js';
import type { Attempt, GameError } from '../core/result.js';
import { readBookmark } from './bookmark.js';
import type { GameDefinition } from './definition.js';
import { refuse } from './reasons.js';
import type { Shell } from './shell/machine.js';
import type { OnlineCharts } from './shell/types.js';
import type { Messages, Translator } from './translate.js';
import type { Frame } from './view/frame.js';

export type Invitation = Attempt<{ room: string; url: string }>;
export type Connection = 'offline' | 'connecting' | 'online';

/** What online play may use of the element. */
export interface OnlineHost {
  element: LitElement & {
    server: string | null;
    persist: string | null;
    messages: Messages | null;
  };
  definition: GameDefinition;
  shell: Shell;
  t(): Translator<string>;
  addStyles(styles: CSSResult): void;
  fire(type: string, detail: object): void;
  /** Has the element drawn again, and the page told of any change. */
  changed(): void;
  reportMistake(error: GameError): void;
}

export interface OnlineKit {
  charts: OnlineCharts;
  /** For a daily's end screen. */
  footnote: unknown;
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

  get footnote(): unknown {
    return this.#kit?.footnote;
  }

  /** For the shell, which says when. Without a loader the page has been told, and it waits for good. */
  async load(): Promise<OnlineCharts> {
    if (!this.#loader) return new Promise(() => {});
    this.#kit = (await this.#loader()).createKit(this.#host);
    return this.#kit.charts;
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
    const { element, definition, shell, reportMistake } = this.#host;
    if (element.server === this.#server) return;
    this.#server = element.server;
    if (!this.#server) return;
    if (!this.#loader) return reportMistake(refuse('needs-auto').error);
    // What the page or its address asks for comes before the room that the player was last in.
    const { room, shareUrl } = shell.getSnapshot().context.settings;
    const hasLink =
      shareUrl !== null && findLink(element.ownerDocument.URL, definition.rulebook.name);
    const bookmark = room || hasLink ? null : readBookmark(element);
    if (bookmark?.server === this.#server) shell.send({ type: 'room.join', room: bookmark.room });
  }

  get #chart(): AnyActorRef | undefined {
    return this.#host.shell.getSnapshot().children.connection;
  }
}
