// The idle screen's form. It changes the same settings as the attributes do.
import { html, nothing, type TemplateResult } from 'lit';
import { range, replaced } from '../../core/grid.js';
import { select, valueOf } from '../../widget/screen/controls.js';
import { mostCards, PAR, RULE_OPTIONS } from '../rules/options.js';
import { MAX_NAME_LENGTH, MAX_SEATS, SEAT, type Seat } from '../rules/rulebook.js';
import type { Par } from '../rules/types.js';
import { colourOf, pawnArt } from './art.js';
import { SPEED } from './kit.js';
import type { MazeScreen } from './screen.js';

type RuleName = keyof typeof RULE_OPTIONS;

const counting = (most: number): [number, string][] =>
  range(most).map((index) => [index + 1, String(index + 1)]);

function seatRow({ t, game, session: { settings } }: MazeScreen, seat: number): TemplateResult {
  const { seats, names } = settings.values;
  const colour = colourOf(game.players[seat].home);
  const colourName = t(`colour.${colour}`);
  const rename = (event: Event): void => {
    const current = range(MAX_SEATS).map((index) => settings.values.names[index] ?? '');
    settings.choose({ names: replaced(current, seat, valueOf(event)) });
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
      (value) => settings.choose({ seats: replaced(seats, seat, value) }),
    )}
  </div>`;
}

function rule({ t, session: { settings } }: MazeScreen, name: RuleName): TemplateResult {
  return select(
    t(`option.${name}`),
    RULE_OPTIONS[name].values.map((value) => [value, t(`value.${value}`)]),
    settings.values[name],
    (value) => settings.choose({ [name]: value }),
  );
}

function gameChoices(screen: MazeScreen): TemplateResult {
  const { t, game, session } = screen;
  const { settings } = session;
  const { seats, cards } = settings.values;
  const [first, ...others] = Object.keys(RULE_OPTIONS) as RuleName[];
  const setPlayers = (count: number): void =>
    settings.choose({
      seats: range(count).map((seat): Seat => seats[seat] ?? 'easy'),
      cards: cards && cards <= mostCards(count) ? cards : null,
    });
  // Drop-down lists are slow to make, so the first drawing leaves out those that are folded away.
  const showMore = (): void => {
    screen.hasMoreRules = true;
    screen.redraw();
  };
  return html`${select(t('players'), counting(MAX_SEATS), seats.length, setPlayers)}
    ${game.players.map((_, seat) => seatRow(screen, seat))}
    ${select(t('cards'), counting(mostCards(seats.length)), game.options.cards, (count) =>
      settings.choose({ cards: count }),
    )}
    ${rule(screen, first)}
    <details @toggle=${showMore}>
      <summary>${t('more')}</summary>
      ${screen.hasMoreRules ? others.map((name) => rule(screen, name)) : nothing}
    </details>`;
}

export function setUpForm(screen: MazeScreen): TemplateResult {
  const { t, session } = screen;
  const { puzzle } = session.settings.values;
  const modes = [null, ...PAR.values].map((par): [Par | null, string] => [
    par,
    par ? t('mode.puzzle', { count: par }) : t('mode.game'),
  ]);
  return html`<div class="box" part="set-up">
    ${select(t('mode'), modes, puzzle, (par) => session.settings.choose({ puzzle: par }))}
    ${puzzle ? nothing : gameChoices(screen)}
  </div>`;
}

export const speedChoice = ({ t, session: { settings } }: MazeScreen): TemplateResult =>
  select(
    t('speed'),
    SPEED.values.map((speed) => [speed, t(`speed.${speed}`)]),
    settings.values.speed,
    (speed) => settings.choose({ speed }),
  );
