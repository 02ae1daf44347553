// The idle screen's form. It changes the same settings as the attributes do.
import { html, nothing, type TemplateResult } from 'lit';
import { range, replaced } from '../../core/grid.js';
import { select, valueOf } from '../../widget/view/controls.js';
import { mostCards, PAR, RULE_OPTIONS } from '../rules/options.js';
import { MAX_NAME_LENGTH, MAX_SEATS, SEAT, type Seat } from '../rules/rulebook.js';
import type { Par } from '../rules/types.js';
import { colourOf } from '../rules/colours.js';
import { pawnArt } from './art.js';
import type { MazeView } from '../rules/view.js';
import { SPEED, type MazeSettings } from '../settings.js';
import type { T } from '../texts.js';

export interface SetUpProps {
  t: T;
  view: MazeView;
  settings: MazeSettings;
  choose(settings: Partial<MazeSettings>): void;
}

type RuleName = keyof typeof RULE_OPTIONS;

const counting = (most: number): [number, string][] =>
  range(most).map((index) => [index + 1, String(index + 1)]);

function seatRow({ t, view, settings, choose }: SetUpProps, seat: number): TemplateResult {
  const { seats, names } = settings;
  const colour = colourOf(view, seat);
  const colourName = t(`colour.${colour}`);
  const rename = (event: Event): void => {
    const current = range(MAX_SEATS).map((index) => settings.names[index] ?? '');
    choose({ names: replaced(current, seat, valueOf(event)) });
  };
  return html`<div class="seat">
    ${pawnArt(colour)}
    <input
      type="text"
      maxlength=${MAX_NAME_LENGTH}
      autocomplete="off"
      placeholder=${colourName}
      aria-label=${t('name', { name: colourName })}
      .value=${names[seat] ?? ''}
      @input=${rename}
    />
    ${select(
      colourName,
      SEAT.values.map((value) => [value, t(`seat.${value}`)]),
      seats[seat],
      (value) => choose({ seats: replaced(seats, seat, value) }),
    )}
  </div>`;
}

function rule({ t, settings, choose }: SetUpProps, name: RuleName): TemplateResult {
  return select(
    t(`option.${name}`),
    RULE_OPTIONS[name].values.map((value) => [value, t(`value.${value}`)]),
    settings[name],
    (value) => choose({ [name]: value }),
  );
}

function gameChoices(props: SetUpProps): TemplateResult {
  const { t, view, settings, choose } = props;
  const { seats, cards } = settings;
  const [first, ...others] = Object.keys(RULE_OPTIONS) as RuleName[];
  const setPlayers = (count: number): void =>
    choose({
      seats: range(count).map((seat): Seat => seats[seat] ?? 'easy'),
      cards: cards && cards <= mostCards(count) ? cards : null,
    });
  return html`${select(t('players'), counting(MAX_SEATS), seats.length, setPlayers)}
    ${view.players.map((_, seat) => seatRow(props, seat))}
    ${select(t('cards'), counting(mostCards(seats.length)), view.options.cards, (count) =>
      choose({ cards: count }),
    )}
    ${rule(props, first)}
    <details>
      <summary>${t('more')}</summary>
      ${others.map((name) => rule(props, name))}
    </details>`;
}

export function setUpForm(props: SetUpProps): TemplateResult {
  const {
    t,
    settings: { puzzle },
    choose,
  } = props;
  const modes = [null, ...PAR.values].map((par): [Par | null, string] => [
    par,
    par ? t('mode.puzzle', { count: par }) : t('mode.game'),
  ]);
  return html`<div class="box" part="set-up">
    ${select(t('mode'), modes, puzzle, (par) => choose({ puzzle: par }))}
    ${puzzle ? nothing : gameChoices(props)}
  </div>`;
}

export const speedChoice = ({ t, settings, choose }: SetUpProps): TemplateResult =>
  select(
    t('speed'),
    SPEED.values.map((speed) => [speed, t(`speed.${speed}`)]),
    settings.speed,
    (speed) => choose({ speed }),
  );
