// The kinds of field in the Embed page's form.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Site } from '../site.js';
import type { Text } from '../text/english.js';
import { applies, listChoices, valuesInForce, withValue, type Design } from './design.js';
import { nameOfLanguage } from './languages.js';
import { readValues, textOf } from './settings.js';

export interface Form {
  design: Design;
  site: Site;
  /** The game's words for each value that it refuses. */
  refusals: Map<string, string>;
  change(changes: Partial<Design>): void;
}

export type SelectName = keyof Text['fields'];

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

export const setValue = ({ design, change }: Form, name: string, value: string): void =>
  change({ values: withValue(design, name, value) });

/** A value that came from the address may be one that the form does not offer. It is added. */
export const renderOptions = (
  choices: string[],
  chosen: string,
  wordFor: (choice: string) => string,
): unknown =>
  [...new Set([...choices, chosen])].map(
    (choice) =>
      html`<option value=${choice} .selected=${live(choice === chosen)}>
        ${wordFor(choice)}
      </option>`,
  );

export function renderSelects(form: Form, names: SelectName[]): unknown {
  const { design, site } = form;
  const [choices, values] = [listChoices(design), valuesInForce(design, site)];
  const defaults = readValues(design.game, {}).settings;
  function renderSelect(name: SelectName): TemplateResult {
    const words: Partial<Record<string, string>> = site.text.fields[name];
    const wordFor = (choice: string): string =>
      words[choice] ?? (name === 'lang' ? nameOfLanguage(choice) : choice);
    return html`<label>
      ${words.label}
      <select name=${name} @change=${(event: Event) => setValue(form, name, valueOf(event))}>
        ${renderOptions(choices[name], values[name] || textOf(name, defaults[name]), wordFor)}
      </select>
    </label>`;
  }
  const offered = names.filter((name) => name in choices && applies(design, name));
  return repeat(offered, (name) => name, renderSelect);
}

interface TextField {
  name: string;
  label: string;
  hint: string;
  value: string;
  refusal?: string;
  onInput(value: string): void;
}

export function renderInput({ name, label, hint, value, refusal, onInput }: TextField): unknown {
  return html`<div class="wide">
    <label>
      ${label}
      <input
        name=${name}
        aria-describedby="${name}-hint"
        aria-invalid=${!!refusal}
        autocapitalize="off"
        spellcheck="false"
        .value=${live(value)}
        @input=${(event: Event) => onInput(valueOf(event))}
      />
    </label>
    <small id="${name}-hint">${refusal ?? hint}</small>
  </div>`;
}

export function renderTextField(form: Form, name: keyof Text['textFields']): unknown {
  const { design, site, refusals } = form;
  if (!applies(design, name)) return nothing;
  return renderInput({
    ...site.text.textFields[name],
    name,
    value: design.values[name] ?? '',
    refusal: refusals.get(name),
    onInput: (value) => setValue(form, name, value),
  });
}

export const renderTick = (
  name: string,
  label: string,
  isOn: boolean,
  toggle: (() => void) | null,
): TemplateResult =>
  html`<label class="tick wide">
    <input
      type="checkbox"
      name=${name}
      .checked=${live(isOn)}
      ?disabled=${!toggle}
      @change=${toggle}
    />
    ${label}
  </label>`;
