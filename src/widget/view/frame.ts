import { html, nothing, type TemplateResult } from 'lit';
import { dialog, type Dialog } from './dialog.js';

export interface Frame {
  title: string;
  locale: string;
  theme: string;
  controls: string;
  /** The game's status, or `replay`. The styles and the focus follow it. */
  state: string;
  /** Whether the page is the top one, and not in a frame. */
  isTop: boolean;
  notice: unknown;
  toolbar: unknown;
  status: string;
  hud: unknown;
  stage: unknown;
  panel: unknown;
  ending: TemplateResult | null;
  dialog: Dialog | null;
  /** Hears each key and click before any control does. */
  inputFilter: EventListenerObject;
  onKeyDown(event: KeyboardEvent): void;
  onGesture(event: Event): void;
  onFile(event: Event): void;
}

const aroundBoard = ({ toolbar, hud }: Frame): TemplateResult =>
  html`${toolbar}
    <div class="hud">${hud}</div>`;

const statusLine = (status: string): TemplateResult =>
  html`<div class="say"><p class="status" part="status">${status}</p></div>`;

export function frame(parts: Frame): TemplateResult {
  const isBare = parts.controls === 'none';
  return html`<div
    class="frame"
    lang=${parts.locale}
    data-theme=${parts.theme}
    data-status=${parts.state}
    data-controls=${parts.controls}
    ?data-top=${parts.isTop}
    @click=${parts.inputFilter}
    @keydown=${parts.inputFilter}
  >
    <div class="strut"></div>
    <div
      class="card"
      part="frame"
      role="group"
      aria-label=${parts.title}
      tabindex="-1"
      @keydown=${parts.onKeyDown}
      @pointerdown=${parts.onGesture}
      @pointerup=${parts.onGesture}
      @click=${parts.onGesture}
    >
      <div class="layout" ?inert=${!!parts.dialog}>
        ${isBare ? nothing : aroundBoard(parts)}
        <div class="room"><div class="stage">${parts.stage}</div></div>
        ${isBare ? nothing : statusLine(parts.status)}
        <div class="panel" part="panel" ?inert=${!!parts.ending}>${parts.panel}</div>
        ${parts.ending && html`<div class="ending">${parts.ending}</div>`} ${parts.notice}
      </div>
      ${parts.dialog && dialog(parts.dialog)}
      <input type="file" hidden @change=${parts.onFile} />
      <p class="spoken" aria-live="polite" aria-atomic="true"></p>
    </div>
  </div>`;
}
