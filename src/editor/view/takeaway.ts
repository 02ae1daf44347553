// The texts to copy. The setup's field also opens one that is pasted or typed.
import { html, type TemplateResult } from 'lit';
import { valueOf } from '../../widget/view/controls.js';
import { icon } from '../../widget/view/icons.js';
import type { Clip } from '../setup.js';
import type { T } from '../texts.js';
import { EDITOR_ICONS } from './icons.js';

export interface ClipProps {
  t: T;
  clip: Clip;
  text: string;
  isCopied: boolean;
  /** What is wrong with the field, in place of its help. */
  fault: string | null;
  onCopy(): void;
  /** Without it, the field is read-only. */
  onLoad?(text: string): void;
}

export function clipField(props: ClipProps): TemplateResult {
  const { t, clip, text, isCopied, fault, onCopy, onLoad } = props;
  const load = (event: Event): void => onLoad?.(valueOf(event));
  const onInput = (event: InputEvent): void => {
    if (event.inputType === 'insertFromPaste') load(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !onLoad) return;
    event.preventDefault();
    load(event);
  };
  return html`<div class="clip">
    <label for=${clip}>${t(`editor.${clip}`)}</label>
    <textarea
      id=${clip}
      part=${clip}
      rows="2"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      aria-describedby="${clip}-help"
      ?readonly=${!onLoad}
      .value=${text}
      @input=${onInput}
      @change=${load}
      @keydown=${onKey}
    ></textarea>
    <button
      class="tool"
      part="tool copy-${clip}"
      aria-label=${isCopied ? t('editor.copied') : t(`editor.${clip}.copy`)}
      @click=${onCopy}
    >
      ${icon(isCopied ? EDITOR_ICONS.tick : EDITOR_ICONS.copy)}
      <span class="caption">${t(isCopied ? 'editor.copied' : 'editor.copy')}</span>
    </button>
    <p id="${clip}-help" class="aside ${fault ? 'fault' : ''}" part="${clip}-help">
      ${fault ?? t(`editor.${clip}.help`)}
    </p>
  </div>`;
}

export const takeaway = (clips: ClipProps[]): TemplateResult =>
  html`<div class="takeaway">${clips.map(clipField)}</div>`;
