import { html, type TemplateResult } from 'lit';
import { button, tool, type Command } from '../../widget/view/controls.js';

/** The tools of editing, and the button that goes from editing to playing and back. */
export const toolbar = (tools: Command[], toggle: Command): TemplateResult =>
  html`<div class="bar" part="toolbar">
    <div class="toolbar">${tools.map((command) => tool(command, 0, command.label))}</div>
    ${button(toggle, true)}
  </div>`;
