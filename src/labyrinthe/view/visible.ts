// What the people in front of the screen may know. Everything is drawn and said from this view, so
// a hidden card cannot reach the DOM.
import { cellAt, sameSquare, type Square } from '../../core/grid.js';
import { mustGoHome, wantedCards } from '../rules/move.js';
import type { Seat } from '../rules/rulebook.js';
import type { Game, Player } from '../rules/types.js';

export interface VisiblePlayer extends Omit<Player, 'cards'> {
  /** A hidden card is `null`. */
  cards: (number | null)[];
}

/** A `Game` as the screen shows it. It has no seed, from which the deal could be worked out. */
export interface MazeView extends Omit<Game, 'players' | 'seed'> {
  players: VisiblePlayer[];
}

/** Whether several humans share the screen, so that each must ask to see their own treasure. */
export const isPassedAround = (
  { options }: Pick<Game, 'options'>,
  seats: readonly Seat[],
): boolean => options.targets === 'secret' && seats.filter((seat) => seat === 'human').length > 1;

export function viewOf(game: Game, seats: readonly Seat[], isRevealed: boolean): MazeView {
  const { seed: _seed, players, ...rest } = game;
  const isShown = (seat: number): boolean =>
    game.options.targets === 'open' ||
    (seats[seat] === 'human' &&
      (!isPassedAround(game, seats) || (isRevealed && seat === game.turn)));
  return {
    ...rest,
    players: players.map((player, seat) => {
      const shown = isShown(seat) ? wantedCards(game.options, player.cards) : [];
      return { ...player, cards: player.cards.map((_, index) => shown[index] ?? null) };
    }),
  };
}

/** Whether the player to act is seen to want a treasure. */
export const isWanted = (view: MazeView, treasure: number | null): boolean =>
  treasure !== null && view.phase !== 'over' && view.players[view.turn].cards.includes(treasure);

export const isHomeward = ({ options, phase }: MazeView, { cards }: VisiblePlayer): boolean =>
  !cards.length && mustGoHome(options) && phase !== 'over';

/** Whether the player to act is seen to be heading for a square. */
export function isGoal(view: MazeView, square: Square): boolean {
  const player = view.players[view.turn];
  return isHomeward(view, player)
    ? sameSquare(square, player.home)
    : isWanted(view, cellAt(view.board, square).treasure);
}
