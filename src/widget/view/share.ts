import { html, type TemplateResult } from 'lit';
import { button, tool, type Command } from './controls.js';

export interface ShareChoice extends Command {
  help: string;
}

/** What a game that came by a link is, and the way back from it. */
export interface Strip {
  text: string;
  action: Command | null;
  leave: Command;
}

export const strip = ({ text, action, leave }: Strip): TemplateResult =>
  html`<p role="status">${text}</p>
    ${action && button(action)} ${tool(leave)}`;

/** `outcome` says what became of the last choice. Its line is kept, so that nothing moves. */
export const shareSheet = (choices: ShareChoice[], outcome: string): TemplateResult =>
  html`${choices.map(
      ({ name, label, help, run }) =>
        html`<button class="button share-choice" part="button ${name}" @click=${run}>
          <b>${label}</b> <span>${help}</span>
        </button>`,
    )}
    <p class="share-outcome">${outcome}</p>`;
