// What a seat may know. Everything is drawn and said from a view, so a hidden card cannot reach
// the DOM.
import { cellAt, sameSquare, type Square } from '../../core/grid.js';
import { mustGoHome, wantedCards } from './move.js';
import type { Game, GameOptions, Player } from './types.js';

export interface VisiblePlayer extends Omit<Player, 'cards'> {
  /** A hidden card is `null`. */
  cards: (number | null)[];
}

/** A `Game` as the screen shows it. It has no seed or setup, which would give the cards away. */
export interface MazeView extends Omit<Game, 'options' | 'players' | 'seed'> {
  options: Omit<GameOptions, 'setup' | 'puzzle'> & {
    puzzle: { par: number | null; treasure: number | null } | null;
  };
  players: VisiblePlayer[];
}

/**
 * What a seat may see, or with `null` an onlooker. The cards still to come are hidden from
 * everyone, and under `targets: 'secret'` the current one from all but its owner.
 *
 * @example
 * const [target] = viewFor(game, 0).players[0].cards;
 */
export function viewFor(game: Game, viewer: number | null = null): MazeView {
  const { seed: _seed, players, ...rest } = game;
  const { setup: _setup, ...options } = game.options;
  const isShown = (seat: number): boolean => options.targets === 'open' || seat === viewer;
  const { puzzle } = options;
  return {
    ...rest,
    options:
      puzzle && !isShown(0) ? { ...options, puzzle: { ...puzzle, treasure: null } } : options,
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
