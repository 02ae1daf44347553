import type { LitElement, ReactiveController } from 'lit';
import { afterPaint } from './paint.js';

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
  #due?: { from: Element | null; to: string };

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
    this.#due = undefined;
    this.#host.requestUpdate();
  }

  /** As `moveTo`, but without holding up the drawing: a change of focus is slow. */
  moveSoonTo(target = MAIN): void {
    this.#wish = undefined;
    this.#due = { from: this.current, to: target };
    afterPaint(() => this.catchUp());
  }

  /** Makes a move that is due, unless the focus has gone elsewhere, and returns its new holder. */
  catchUp(): HTMLElement | null {
    const due = this.#due;
    this.#due = undefined;
    if (!due?.from || due.from !== this.current) return null;
    this.#focusFirst(due.to);
    return this.current;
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
    for (const choice of choices) {
      const found =
        typeof choice === 'string' ? root.querySelectorAll<HTMLElement>(choice) : [choice];
      const target = [...found].find((element) => element && isUsable(element));
      if (!target) continue;
      if (target !== this.current) target.focus({ preventScroll: true });
      return;
    }
  }
}
