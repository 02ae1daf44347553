import { html, nothing, type TemplateResult } from 'lit';
import { wantedCards } from '../rules/move.js';
import type { Seat } from '../rules/rulebook.js';
import { colourOf } from '../rules/colours.js';
import { pawnArt } from './art.js';
import { list, nameOf, type Table } from './describe.js';
import { tokenArt, treasureArt } from './medals.js';
import { isHomeward, type VisiblePlayer } from '../rules/view.js';

/** What a player is looking for, as far as the screen may show it. */
export function targetsOf(
  { t, view }: Table,
  player: VisiblePlayer,
): { art: unknown[]; label: string } {
  if (isHomeward(view, player))
    return {
      art: [tokenArt('home', colourOf(view, view.players.indexOf(player)))],
      label: t('target.home'),
    };
  if (player.cards[0] === null) return { art: [tokenArt('secret')], label: t('target.secret') };
  const cards = wantedCards(view.options, player.cards) as number[];
  return {
    art: cards.map(treasureArt),
    label: list(...cards.map((card) => t(`treasure.${card}`))),
  };
}

function player(table: Table, seat: number, occupant: Seat): TemplateResult {
  const { t, view } = table;
  const { cards, found } = view.players[seat];
  const { art, label } = targetsOf(table, view.players[seat]);
  const colour = colourOf(view, seat);
  // The next find has its place already, so that its flight can be measured before it is drawn.
  const loot = [...found.map(treasureArt), ...(cards.length ? [nothing] : [])];
  return html`<li
    class="player box colour-${colour}"
    part="player"
    aria-current=${seat === view.turn || nothing}
  >
    ${pawnArt(colour)}
    <p class="who">
      <b>${nameOf(table, seat)}</b>
      ${occupant === 'human' ? nothing : html`<span class="aside">${t(`seat.${occupant}`)}</span>`}
    </p>
    <p class="tally aside">
      ${t('found', { count: found.length })} · ${t('left', { count: cards.length })}
    </p>
    ${
      label
        ? html`<p
            class="cards"
            role="img"
            title=${label}
            aria-label=${t('cell', { square: t('target'), content: label })}
            ?data-many=${art.length > 1}
          >
            ${art}
          </p>`
        : nothing
    }
    <p class="loot" data-seat=${seat}>${loot.map((find) => html`<span>${find}</span>`)}</p>
  </li>`;
}

export const players = (table: Table, seats: readonly Seat[]): TemplateResult =>
  html`<ul class="players" aria-label=${table.t('players')}>
    ${seats.map((occupant, seat) => player(table, seat, occupant))}
  </ul>`;
