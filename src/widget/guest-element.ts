import { adoptStyles, LitElement, type CSSResult } from 'lit';
import { WindowTime } from '../core/time.js';
import { keepPresses } from './input/presses.js';
import { RewrittenText } from './rewritten-text.js';

/**
 * A Lit element that holds its own on any page. It keeps its styles and its timers in another window,
 * its gestures in a carousel, and its texts alive under a translator.
 */
export class GuestElement extends LitElement {
  /**
   * The `clock` for the element's charts.
   * @internal
   */
  protected readonly time = new WindowTime(() => this.ownerDocument?.defaultView ?? globalThis);
  readonly #laterStyles: CSSResult[] = [];

  constructor() {
    super();
    new RewrittenText(this);
  }

  /** @internal */
  adoptedCallback(): void {
    this.#adoptStyles();
    this.time.followWindow();
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    this.#adoptStyles();
    keepPresses(root);
    return root;
  }

  /**
   * Adds the styles of a part that has been fetched on demand.
   * @internal
   */
  protected addStyles(styles: CSSResult): void {
    this.#laterStyles.push(styles);
    this.#adoptStyles();
  }

  #adoptStyles(): void {
    const { elementStyles } = this.constructor as typeof LitElement;
    const styles = [...(elementStyles as CSSResult[]), ...this.#laterStyles];
    const Sheet = this.ownerDocument.defaultView?.CSSStyleSheet;
    if (!Sheet || !this.shadowRoot) return;
    if (this.ownerDocument === document) return adoptStyles(this.shadowRoot, styles);
    // Lit's own sheets cannot follow into another document.
    this.shadowRoot.adoptedStyleSheets = styles.map(({ cssText }) => {
      const sheet = new Sheet();
      sheet.replaceSync(cssText);
      return sheet;
    });
  }
}
