import type { LitElement, ReactiveController } from 'lit';

/** Tells a screen reader what has happened, through the frame's live region, once it is drawn. */
export class Announcer implements ReactiveController {
  readonly #host: LitElement;
  readonly #news: string[] = [];

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Sentences that come before the same drawing are said as one announcement. */
  say(...sentences: string[]): void {
    if (!this.#host.isConnected) return;
    this.#news.push(...sentences.filter(Boolean));
    this.#host.requestUpdate();
  }

  /** Puts a sentence ahead of those that wait. */
  sayFirst(sentence: string): void {
    this.say(sentence, ...this.#news.splice(0));
  }

  hostUpdated(): void {
    const news = this.#news.splice(0).join(' ');
    const region = this.#host.renderRoot.querySelector('.spoken');
    // A live region says nothing unless its text changes.
    if (news && region) region.textContent = news === region.textContent ? `${news}\u00a0` : news;
  }
}
