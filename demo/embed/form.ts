import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { MAX_NAME_LENGTH, SEAT } from '../../src/labyrinthe/rules/rulebook.js';
import type { Site } from '../site.js';
import type { Text } from '../text/english.js';
import { isReadable, SWATCHES, variablesOf, type Variable } from './colours.js';
import { hasTable, listChoices, type Design } from './design.js';

export interface Form {
  design: Design;
  site: Site;
  change(changes: Partial<Design>): void;
}

type FieldName = keyof Text['fields'];
type Chair = Design['chairs'][number];

const MAIN: FieldName[] = ['size', 'puzzle', 'rules', 'pace', 'cards', 'targets'];
const LOOKS: FieldName[] = ['theme', 'lang'];
const RARE: FieldName[] = [
  'layout',
  'orientation',
  'treasures',
  'deal',
  'pushable',
  'reverse',
  'sound',
];

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

const setValue = ({ design, change }: Form, name: string, value: string): void =>
  change({ values: { ...design.values, [name]: value } });

const renderOptions = (
  choices: string[],
  chosen: string | undefined,
  words: Partial<Record<string, string>>,
): unknown =>
  choices.map((choice) => {
    const isChosen = choice === (choices.find((known) => known === chosen) ?? choices[0]);
    return html`<option value=${choice} .selected=${live(isChosen)}>
      ${words[choice] ?? choice}
    </option>`;
  });

function renderSelects(form: Form, names: FieldName[]): unknown {
  const choices = listChoices(form.design);
  const renderSelect = (name: FieldName): TemplateResult => {
    const { label, ...words } = form.site.text.fields[name];
    return html`<label>
      ${label}
      <select name=${name} @change=${(event: Event) => setValue(form, name, valueOf(event))}>
        ${renderOptions(choices[name], form.design.values[name], words)}
      </select>
    </label>`;
  };
  return repeat(
    names.filter((name) => name in choices),
    (name) => name,
    renderSelect,
  );
}

function renderTextField(form: Form, name: 'seed' | 'persist'): TemplateResult {
  const { label, hint } = form.site.text.fields[name];
  return html`<div class="wide">
    <label>
      ${label}
      <input
        name=${name}
        aria-describedby="${name}-hint"
        autocapitalize="off"
        spellcheck="false"
        .value=${form.design.values[name] ?? ''}
        @input=${(event: Event) => setValue(form, name, valueOf(event))}
      />
    </label>
    <small id="${name}-hint">${hint}</small>
  </div>`;
}

function renderChair({ design, site, change }: Form, chair: Chair, index: number): TemplateResult {
  const { seats, player, playerName } = site.text.embed;
  const edit = (changes: Partial<Chair>): void =>
    change({ chairs: design.chairs.with(index, { ...chair, ...changes }) });
  const choices = index === 0 ? SEAT.values : [...SEAT.values, 'empty'];
  return html`
    <label>
      ${player(index + 1)}
      <select
        name="seat-${index}"
        @change=${(event: Event) => edit({ seat: valueOf(event) as Chair['seat'] })}
      >
        ${renderOptions(choices, chair.seat, seats)}
      </select>
    </label>
    <label>
      ${playerName(index + 1)}
      <input
        name="name-${index}"
        maxlength=${MAX_NAME_LENGTH}
        aria-describedby="names-hint"
        ?disabled=${chair.seat === 'empty'}
        .value=${live(chair.name)}
        @input=${(event: Event) => edit({ name: valueOf(event).replaceAll(',', '') })}
      />
    </label>
  `;
}

function renderColours({ design, site, change }: Form): TemplateResult {
  const { colours, values, game } = design;
  const text = site.text.embed;
  const theme = [values.theme, site.theme].find((choice) => choice && choice !== 'auto');
  const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  const colourOf = (name: Variable): string => colours[name] ?? SWATCHES[name][isDark ? 1 : 0];
  // A colour chosen for one theme may be unreadable in the other, so choosing one settles the theme.
  const paint = (name: Variable, colour: string): void =>
    change({
      colours: { ...colours, [name]: colour },
      values: name.startsWith('--game') ? { ...values, theme: isDark ? 'dark' : 'light' } : values,
    });
  const papers = [colourOf('--game-background'), colourOf('--game-surface')];
  const isFaint = papers.some((paper) => !isReadable(colourOf('--game-text'), paper));
  return html`
    <div class="swatches wide">
      ${variablesOf(game).map(
        (name) =>
          html`<label>
            <input
              type="color"
              name=${name}
              .value=${colourOf(name)}
              @input=${(event: Event) => paint(name, valueOf(event))}
            />
            ${text.colours[name]}
          </label>`,
      )}
    </div>
    <div class="wide">
      <button type="button" id="reset-colours" @click=${() => change({ colours: {} })}>
        ${text.resetColours}
      </button>
      <p class="warning" role="status">${isFaint ? text.faint : nothing}</p>
    </div>
  `;
}

export function renderForm(form: Form): TemplateResult {
  const { design, site } = form;
  const text = site.text.embed;
  const toggleAutostart = (): void =>
    setValue(form, 'autostart', design.values.autostart ? '' : 'on');
  return html`
    <form class="card" autocomplete="off" @submit=${(event: Event) => event.preventDefault()}>
      <fieldset>
        <legend>${text.options}</legend>
        <div class="fields">${renderSelects(form, MAIN)} ${renderTextField(form, 'seed')}</div>
      </fieldset>
      <fieldset ?hidden=${!hasTable(design)}>
        <legend>${text.players}</legend>
        <div class="fields">
          ${design.chairs.map((chair, index) => renderChair(form, chair, index))}
          <small id="names-hint" class="wide">${text.namesHint}</small>
        </div>
      </fieldset>
      <fieldset>
        <legend>${text.looks}</legend>
        <div class="fields">${renderSelects(form, LOOKS)} ${renderColours(form)}</div>
      </fieldset>
      <details>
        <summary>${text.more}</summary>
        <div class="fields">
          ${renderSelects(form, RARE)} ${renderTextField(form, 'persist')}
          <label class="tick wide">
            <input
              type="checkbox"
              name="autostart"
              .checked=${Boolean(design.values.autostart)}
              @change=${toggleAutostart}
            />
            ${text.autostart}
          </label>
        </div>
      </details>
    </form>
  `;
}
