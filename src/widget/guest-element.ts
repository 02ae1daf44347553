import { adoptStyles, LitElement, type CSSResult } from 'lit';
import { keepPresses } from './input/presses.js';
import { RewrittenText } from './rewritten-text.js';

/**
 * A Lit element that holds its own on any page. It keeps its styles in another document, where Lit's
 * own sheets cannot follow, its gestures in a carousel, and its texts alive under a translator.
 */
export class GuestElement extends LitElement {
  constructor() {
    super();
    new RewrittenText(this);
  }

  /** @internal */
  adoptedCallback(): void {
    const Sheet = this.ownerDocument.defaultView?.CSSStyleSheet;
    if (!Sheet || !this.shadowRoot) return;
    this.shadowRoot.adoptedStyleSheets = this.#styles.map(({ cssText }) => {
      const sheet = new Sheet();
      sheet.replaceSync(cssText);
      return sheet;
    });
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    if (this.ownerDocument === document) adoptStyles(root, this.#styles);
    else this.adoptedCallback();
    keepPresses(root);
    return root;
  }

  get #styles(): CSSResult[] {
    return (this.constructor as typeof LitElement).elementStyles as CSSResult[];
  }
}
