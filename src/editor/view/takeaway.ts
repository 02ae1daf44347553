// The setup and the tag, to copy. The setup's field also opens one that is pasted or typed.
import { html, type TemplateResult } from 'lit';
import { valueOf } from '../../widget/view/controls.js';
import { icon } from '../../widget/view/icons.js';
import type { Clip } from '../setup.js';
import type { T } from '../texts.js';
import { EDITOR_ICONS } from './icons.js';

export interface TakeawayProps {
  t: T;
  texts: Record<Clip, string>;
  copied: Clip | null;
  /** What is wrong with a field, in place of its help. */
  faults: Partial<Record<Clip, string>>;
  onCopy(clip: Clip): void;
  onLoad(text: string): void;
}

function clipField(clip: Clip, props: TakeawayProps): TemplateResult {
  const { t, texts, copied, faults, onCopy, onLoad } = props;
  const load = (event: Event): void => onLoad(valueOf(event));
  const onInput = (event: InputEvent): void => {
    if (event.inputType === 'insertFromPaste') load(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || clip !== 'setup') return;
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
      ?readonly=${clip === 'tag'}
      .value=${texts[clip]}
      @input=${onInput}
      @change=${load}
      @keydown=${onKey}
    ></textarea>
    <button
      class="tool"
      part="tool copy-${clip}"
      aria-label=${copied === clip ? t('editor.copied') : t(`editor.${clip}.copy`)}
      @click=${() => onCopy(clip)}
    >
      ${icon(copied === clip ? EDITOR_ICONS.tick : EDITOR_ICONS.copy)}
      <span class="caption">${t(copied === clip ? 'editor.copied' : 'editor.copy')}</span>
    </button>
    <p id="${clip}-help" class="aside ${faults[clip] ? 'fault' : ''}" part="${clip}-help">
      ${faults[clip] ?? t(`editor.${clip}.help`)}
    </p>
  </div>`;
}

export const takeaway = (props: TakeawayProps): TemplateResult =>
  html`<div class="takeaway">${clipField('setup', props)} ${clipField('tag', props)}</div>`;
