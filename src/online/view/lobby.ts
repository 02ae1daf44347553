// Who sits where before a game, and the link that brings the others.
import { html, nothing, type TemplateResult } from 'lit';
import { MAX_PLAYER_NAME, type SeatKind } from '../../core/protocol.js';
import { button, select, valueOf, type Command } from '../../widget/view/controls.js';
import type { RoomScene } from '../game.js';

const BOTS = ['easy', 'medium', 'hard'] as const;

export interface LobbyProps extends RoomScene {
  hasBots: boolean;
  figure(seat: number): unknown;
  /** One's own, as typed. */
  name: string;
  url: string;
  /** The line that says what happens next. */
  advice: string;
  send: Command | null;
  onRename(name: string): void;
  onFill(seat: number, kind: SeatKind): void;
}

function occupant(props: LobbyProps, seat: number): TemplateResult {
  const { t, gameT, room, names } = props;
  const { kind, isTaken, isAway } = room.seats[seat];
  const labelOf = (one: SeatKind): string => (one === 'human' ? t('lobby.open') : gameT(`seat.${one}`));
  if (seat === room.seat) {
    return html`<input
      type="text"
      part="player-name"
      maxlength=${MAX_PLAYER_NAME}
      autocomplete="nickname"
      placeholder=${t('lobby.name')}
      aria-label=${t('lobby.name')}
      .value=${props.name}
      @input=${(event: Event) => props.onRename(valueOf(event))}
    />`;
  }
  if (isTaken) return html`<b>${isAway ? t('lobby.away', { name: names[seat] }) : names[seat]}</b>`;
  if (!props.hasBots || room.seat === null || room.seat !== room.host) {
    return html`<span class="vacant">${labelOf(kind)}</span>`;
  }
  return select(
    t('lobby.seat', { number: seat + 1 }),
    (['human', ...BOTS] as const).map((one): [SeatKind, string] => [one, labelOf(one)]),
    kind,
    (chosen) => props.onFill(seat, chosen),
  );
}

const invitation = ({ t, url }: LobbyProps, send: Command): TemplateResult =>
  html`<div class="invitation">
    <input
      type="text"
      part="room-link"
      readonly
      aria-label=${t('lobby.link')}
      .value=${url}
      @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
    />
    ${button(send)}
  </div>`;

export function lobby(props: LobbyProps): TemplateResult {
  const { room, advice, send, figure } = props;
  return html`<div class="lobby" part="lobby">
    <p role="status">${advice}</p>
    ${send ? invitation(props, send) : nothing}
    <ul aria-live="polite">
      ${room.seats.map((_, seat) => html`<li>${figure(seat)} ${occupant(props, seat)}</li>`)}
    </ul>
  </div>`;
}
