import type { LitElement, ReactiveController } from 'lit';

const MAIN = '[data-focus]';

const isUsable = (element: Element): boolean => element.isConnected && !element.closest('[inert]');

/**
 * Keeps the focus in an element that already has it, when what held it goes away or a new screen
 * comes up. It never takes the focus from the page.
 */
export class FocusKeeper implements ReactiveController {
  readonly #host: LitElement;
  #holder?: Element | null;
  #wish?: string | HTMLElement;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  get current(): HTMLElement | null {
    return (this.#host.shadowRoot?.activeElement ?? null) as HTMLElement | null;
  }

  /** After the next drawing, moves the focus to a target, by default the screen's main control. */
  moveTo(target: string | HTMLElement = MAIN): void {
    this.#wish = target;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#holder = this.current;
    // Focusing forces a layout, which costs nothing while the last drawing still stands.
    if (this.#holder && this.#wish !== MAIN) this.#focusFirst(this.#wish);
  }

  hostUpdated(): void {
    const [holder, wish] = [this.#holder, this.#wish];
    this.#holder = this.#wish = undefined;
    if (holder && (wish || !isUsable(holder))) this.#focusFirst(wish, MAIN, '.menu-button');
  }

  #focusFirst(...choices: (string | HTMLElement | undefined)[]): void {
    const root = this.#host.renderRoot;
    const target = choices
      .flatMap((choice) =>
        typeof choice === 'string'
          ? [...root.querySelectorAll<HTMLElement>(choice)]
          : (choice ?? []),
      )
      .find(isUsable);
    if (target !== this.current) target?.focus({ preventScroll: true });
  }
}
