import { html, type TemplateResult } from 'lit';
import { button } from '../../widget/view/controls.js';

export interface TransferProps {
  exportLabel: string;
  importLabel: string;
  /** How the last import went. */
  outcome: string;
  onExport(): void;
  onFile(field: HTMLInputElement): void;
}

export function transfer({ exportLabel, importLabel, outcome, onExport, onFile }: TransferProps): TemplateResult {
  const chooseFile = ({ currentTarget }: Event): void =>
    (currentTarget as Element).parentElement?.querySelector('input')?.click();
  return html`<div class="ways">
      ${button({ name: 'export-progress', label: exportLabel, run: onExport })}
      <button class="button" part="button import-progress" @click=${chooseFile}>${importLabel}</button>
      <input type="file" hidden @change=${({ target }: Event) => onFile(target as HTMLInputElement)} />
    </div>
    <p class="outcome" role="status">${outcome}</p>`;
}
