import { adoptStyles, LitElement, type CSSResult } from 'lit';

/** A Lit element that keeps its styles in another document, where Lit's own sheets cannot follow. */
export class GuestElement extends LitElement {
  readonly #laterStyles: CSSResult[] = [];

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
    this.#adoptStyles();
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
    if (this.shadowRoot && this.ownerDocument === document) adoptStyles(this.shadowRoot, this.#styles);
    else this.adoptedCallback();
  }

  get #styles(): CSSResult[] {
    const { elementStyles } = this.constructor as typeof LitElement;
    return [...(elementStyles as CSSResult[]), ...this.#laterStyles];
  }
}
