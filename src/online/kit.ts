// Joins online play to an element, once it has been fetched.
import type { CSSResult } from 'lit';
import type { GameError } from '../core/result.js';
import { refuse } from '../core/server-reasons.js';
import type { Invitation, OnlineHost, OnlineKit } from '../widget/online-controller.js';
import { createTranslator } from '../widget/translate.js';
import type { Frame } from '../widget/view/frame.js';
import { createConnection, type Connection } from './connection.js';
import type { OnlineGame } from './game.js';
import { dressRoom } from './screens.js';
import { arrive, attend, linkTo } from './stay.js';
import { TEXTS, type T } from './texts.js';
import { onlineStyles } from './view/styles.js';

export class Kit implements OnlineKit {
  readonly connection: OnlineKit['connection'];
  readonly #host: OnlineHost;
  readonly #game: OnlineGame;
  #stay: { connection: Connection; url: string } | null = null;
  #texts?: { gameT: unknown; t: T };
  #sheet?: CSSStyleSheet;

  constructor(host: OnlineHost, game: OnlineGame) {
    this.#host = host;
    this.#game = game;
    const chart = createConnection((visit) => arrive(host, game.name, visit));
    this.connection = chart.provide({ actors: { table: game.table } });
    host.shell.subscribe(({ children }) => this.#follow(children.connection as Connection));
  }

  async invite(opensEverySeat: boolean): Promise<Invitation> {
    const { shell, definition } = this.#host;
    const { settings, deal } = shell.getSnapshot().context;
    const asked = this.#game.opening(
      { ...settings, seed: settings.seed && (deal?.seed ?? settings.seed) },
      (bent) => definition.newMatch(bent, ''),
      opensEverySeat,
    );
    shell.send({ type: 'room.open', opening: { ...asked, game: this.#game.name } });
    const connection = shell.getSnapshot().children.connection as Connection;
    return new Promise((resolve) => {
      connection.on('failed', ({ error }) => resolve({ ok: false, error: this.#say(error) }));
      const listener = connection.subscribe({
        next: async (snapshot) => {
          const { context } = snapshot;
          if (!snapshot.hasTag('online') || !context.room) return;
          listener.unsubscribe();
          resolve({ ok: true, room: context.room, url: await linkTo(this.#host, context) });
        },
        complete: () =>
          queueMicrotask(() => resolve({ ok: false, error: this.#say(refuse('cancelled').error) })),
      });
    });
  }

  dress(frame: Frame): Frame {
    const { shell } = this.#host;
    this.#adopt([onlineStyles, ...this.#game.styles]);
    if (!this.#stay) return frame;
    const { connection, url } = this.#stay;
    return dressRoom(frame, {
      t: this.#t,
      gameT: this.#host.t(),
      game: this.#game,
      shell: shell.getSnapshot(),
      connection: connection.getSnapshot(),
      url,
      send: (event) => connection.send(event),
      tellShell: (event) => shell.send(event),
    });
  }

  get #t(): T {
    const gameT = this.#host.t();
    if (this.#texts?.gameT !== gameT) {
      const t = createTranslator(TEXTS, gameT.locale, this.#host.element.messages);
      this.#texts = { gameT, t };
    }
    return this.#texts.t;
  }

  #say(error: GameError): GameError {
    return { ...error, message: this.#host.t().error({ ...error, message: this.#t.error(error) }) };
  }

  #follow(connection: Connection | undefined): void {
    if (connection !== this.#stay?.connection) {
      this.#stay = connection ? { connection, url: '' } : null;
      if (connection) attend(this.#host, connection, (error) => this.#say(error));
    }
    const stay = this.#stay;
    const context = connection?.getSnapshot().context;
    if (!stay || stay.url || !context?.room) return;
    void linkTo(this.#host, context).then((url) => {
      stay.url = url;
      this.#host.changed();
    });
  }

  /** An element that moves to another document drops its sheets, and needs one of that document's. */
  #adopt(styles: CSSResult[]): void {
    const { shadowRoot: root, ownerDocument } = this.#host.element;
    if (!root || !ownerDocument.defaultView) return;
    if (this.#sheet && root.adoptedStyleSheets.includes(this.#sheet)) return;
    this.#sheet = new ownerDocument.defaultView.CSSStyleSheet();
    this.#sheet.replaceSync(styles.map(({ cssText }) => cssText).join(''));
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, this.#sheet];
  }
}
