import { adoptStyles, LitElement, type CSSResult } from 'lit';

/** A Lit element that keeps its styles in another document, where Lit's own sheets cannot follow. */
export class GuestElement extends LitElement {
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
    return root;
  }

  get #styles(): CSSResult[] {
    return (this.constructor as typeof LitElement).elementStyles as CSSResult[];
  }
}
