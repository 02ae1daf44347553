import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** An element, then the host of each shadow root above it. */
function hostsOf(element: Element): Element[] {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  // A detached link is a root too, and its `host` is a string.
  return host?.nodeType ? [element, ...hostsOf(host)] : [element];
}

/** The `lang` of an element or of its nearest ancestor, across shadow roots. */
export function languageOf(element: Element): string {
  const marked = hostsOf(element).map((host) => host.closest('[lang]'));
  return marked.find(Boolean)?.getAttribute('lang')?.trim() ?? '';
}

/** Redraws its host when any `lang` above it changes. */
export class LanguageWatcher implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  #observer?: MutationObserver;

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    const redraw = (): void => this.#host.requestUpdate();
    this.#observer = new MutationObserver(redraw);
    for (const host of hostsOf(this.#host)) {
      this.#observer.observe(host.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    redraw();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
