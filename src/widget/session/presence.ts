import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** `unseen` is in a document, but hidden, scrolled away or in a background tab. */
export type Sighting = 'seen' | 'unseen' | 'removed';

/** Tells whether anyone can see an element, and holds nothing once it is removed. */
export class Presence implements ReactiveController {
  readonly #host: Element;
  readonly #listeners: ((sighting: Sighting) => void)[] = [];
  #observer?: IntersectionObserver;
  #stopWatching?: () => void;

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
    host.addController(this);
  }

  /** The listener may hear the same sighting twice. */
  listen(listener: (sighting: Sighting) => void): void {
    this.#listeners.push(listener);
  }

  hostConnected(): void {
    const page = this.#host.ownerDocument;
    // The page's own observer, since the element may have been moved into a frame.
    const observer = new (page.defaultView ?? window).IntersectionObserver((entries) =>
      this.#report(entries.at(-1)?.isIntersecting && this.#isDrawn() ? 'seen' : 'unseen'),
    );
    const check = (): void => this.check();
    page.addEventListener('visibilitychange', check);
    observer.observe(this.#host);
    this.#observer = observer;
    this.#stopWatching = () => {
      page.removeEventListener('visibilitychange', check);
      observer.disconnect();
    };
  }

  hostDisconnected(): void {
    this.#stopWatching?.();
    this.#observer = this.#stopWatching = undefined;
    this.check();
  }

  /** Asks for a fresh sighting. */
  check(): void {
    // An observer reports each element once when it starts to watch it.
    this.#observer?.unobserve(this.#host);
    this.#observer?.observe(this.#host);
    // Put off, so that an element being moved does not count as removed.
    queueMicrotask(() => {
      if (!this.#host.isConnected) this.#report('removed');
      else if (this.#host.ownerDocument.hidden) this.#report('unseen');
    });
  }

  #isDrawn(): boolean {
    const host = this.#host;
    return (
      !host.ownerDocument.hidden && host.checkVisibility?.({ visibilityProperty: true }) !== false
    );
  }

  #report(sighting: Sighting): void {
    for (const listener of this.#listeners) listener(sighting);
  }
}
