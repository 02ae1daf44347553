import type { LitElement, ReactiveController } from 'lit';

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
  moveTo(target: string | HTMLElement = '[data-focus]'): void {
    this.#wish = target;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#holder = this.current;
  }

  hostUpdated(): void {
    const [holder, wish] = [this.#holder, this.#wish];
    this.#holder = this.#wish = undefined;
    const isUsable = (element: Element): boolean =>
      element.isConnected && !element.closest('[inert]');
    if (!holder || (!wish && isUsable(holder))) return;

    const find = (selector: string): HTMLElement[] => [
      ...this.#host.renderRoot.querySelectorAll<HTMLElement>(selector),
    ];
    const wished = typeof wish === 'string' ? find(wish) : wish ? [wish] : [];
    const target = [...wished, ...find('[data-focus]'), ...find('.menu-button')].find(isUsable);
    target?.focus({ preventScroll: true });
  }
}
