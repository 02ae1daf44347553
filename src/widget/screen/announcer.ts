import { html, type LitElement } from 'lit';
import { afterPaint } from './paint.js';

/** Where announcements go. Lit draws it once and leaves its text alone. */
export const liveRegion = html`<p class="spoken" aria-live="polite" aria-atomic="true"></p>`;

/** Tells a screen reader what has happened, once that is on screen. */
export class Announcer {
  readonly #host: LitElement;
  readonly #news: string[] = [];

  constructor(host: LitElement) {
    this.#host = host;
  }

  /** Sentences that come close together are said as one announcement. */
  say(sentences: string[]): void {
    const isDue = this.#news.length > 0;
    this.#news.push(...sentences.filter(Boolean));
    // The first two frames after an action are the busiest.
    if (this.#news[0] && !isDue) afterPaint(() => this.#speak(), 2);
  }

  #speak(): void {
    const news = this.#news.splice(0).join(' ');
    const region = this.#host.shadowRoot?.querySelector('.spoken');
    // A live region says nothing unless its text changes.
    if (region) region.textContent = news === region.textContent ? `${news}\u00a0` : news;
  }
}
