import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** A drop-down list under its label. It shows `current` again if a choice is refused. */
export function field<Value>(
  label: string,
  values: readonly Value[],
  wordFor: (value: Value) => string,
  current: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const onChange = ({ target }: Event): void =>
    choose(values[(target as HTMLSelectElement).selectedIndex]);
  return html`<label class="setting">
    <span>${label}</span>
    <select @change=${onChange}>
      ${values.map(
        (value) => html`<option .selected=${live(value === current)}>${wordFor(value)}</option>`,
      )}
    </select>
  </label>`;
}
