import type { LitElement, ReactiveController } from 'lit';

/** Tells a screen reader what has happened, through the frame's live region, once it is drawn. */
export class Announcer implements ReactiveController {
  readonly #host: LitElement;
  readonly #mixesLanguages: () => boolean;
  readonly #news: string[] = [];

  constructor(host: LitElement, mixesLanguages = (): boolean => false) {
    this.#mixesLanguages = mixesLanguages;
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
    const sentences = this.#news.splice(0);
    const news = sentences.join(' ');
    const region = this.#host.renderRoot.querySelector('.spoken');
    if (!news || !region) return;
    // A live region says nothing unless its text changes.
    const ending = news === region.textContent ? '\u00a0' : '';
    if (!this.#mixesLanguages()) return void (region.textContent = news + ending);
    // Each sentence gets an element, which can be marked with its language.
    const spans = sentences.map((textContent) =>
      Object.assign(region.ownerDocument.createElement('span'), { textContent }),
    );
    region.replaceChildren(...spans.flatMap((span) => [' ', span]).slice(1), ending);
  }
}
