import { html, type TemplateResult } from 'lit';
import { button, tool, type Command } from '../../widget/view/controls.js';

/** The tools of editing, or a note in their place, and the button between editing and playing. */
export const toolbar = (tools: Command[], toggle: Command, note: string | null): TemplateResult =>
  html`<div class="bar" part="toolbar">
    <div class="toolbar">
      ${note ? html`<p class="aside">${note}</p>` : tools.map((one) => tool(one, 0, one.label))}
    </div>
    ${button(toggle, true)}
  </div>`;
