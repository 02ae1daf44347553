import { html, type TemplateResult } from 'lit';
import { dialog, type Dialog } from './dialog.js';

export interface Frame {
  title: string;
  locale: string;
  theme: string;
  /** The game's status, or `replay`. The styles and the focus follow it. */
  state: string;
  notice: unknown;
  toolbar: unknown;
  status: string;
  hud: unknown;
  stage: unknown;
  panel: unknown;
  dialog: Dialog | null;
  onKeyDown(event: KeyboardEvent): void;
  onGesture(event: Event): void;
  onFile(event: Event): void;
}

export const frame = (parts: Frame): TemplateResult =>
  html`<div class="frame" lang=${parts.locale} data-theme=${parts.theme} data-status=${parts.state}>
    <div class="sizer">
      <div
        class="card"
        part="frame"
        role="group"
        aria-label=${parts.title}
        tabindex="-1"
        @keydown=${parts.onKeyDown}
        @pointerdown=${parts.onGesture}
      >
        ${parts.notice}
        <div class="layout" ?inert=${!!parts.dialog}>
          ${parts.toolbar}
          <p class="status" part="status">${parts.status}</p>
          <div class="hud">${parts.hud}</div>
          <div class="stage">${parts.stage}</div>
          <div class="panel" part="panel">${parts.panel}</div>
        </div>
        ${parts.dialog && dialog(parts.dialog)}
        <input type="file" hidden @change=${parts.onFile} />
        <p class="spoken" aria-live="polite" aria-atomic="true"></p>
      </div>
    </div>
  </div>`;
