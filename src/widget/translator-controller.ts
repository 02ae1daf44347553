import type { ReactiveControllerHost } from 'lit';
import { LanguageWatcher } from './language.js';
import { createTranslator, type Messages, type Texts, type Translator } from './translate.js';

type Host = ReactiveControllerHost & Element & { messages: Messages | null };

/** Keeps a translator for its host's language and `messages`, and makes another when they change. */
export class TranslatorController<Key extends string> {
  readonly #host: Host;
  readonly #texts: Texts<Key>;
  readonly #watcher: LanguageWatcher;
  #last?: { language: string; messages: Messages | null; t: Translator<Key> };

  constructor(host: Host, texts: Texts<Key>) {
    this.#host = host;
    this.#texts = texts;
    this.#watcher = new LanguageWatcher(host);
  }

  get t(): Translator<Key> {
    const { language } = this.#watcher;
    const { messages } = this.#host;
    if (this.#last?.language !== language || this.#last.messages !== messages) {
      this.#last = { language, messages, t: createTranslator(this.#texts, language, messages) };
    }
    return this.#last.t;
  }
}
