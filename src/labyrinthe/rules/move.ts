import { cellAt, replaced, sameSquare, type Square } from '../../core/grid.js';
import type { Game, GameOptions } from './types.js';

/** The cards that may be collected next: the top one, or all of them for juniors. */
export const wantedCards = <Card>({ rules }: Pick<GameOptions, 'rules'>, cards: Card[]): Card[] =>
  rules === 'junior' ? cards : cards.slice(0, 1);

export const mustGoHome = ({
  rules,
  puzzle,
}: Pick<GameOptions, 'rules'> & { puzzle: object | null }): boolean =>
  rules === 'classic' && !puzzle;

/** The treasure that the player to act would collect by stopping on a square. */
function treasureFor(game: Game, square: Square): number | undefined {
  const { treasure } = cellAt(game.board, square);
  return wantedCards(game.options, game.players[game.turn].cards).find((card) => card === treasure);
}

/** Whether stopping on a square collects a treasure or wins, for the player to act. */
export function isTarget(game: Game, square: Square): boolean {
  const { cards, home } = game.players[game.turn];
  return cards.length ? treasureFor(game, square) !== undefined : sameSquare(square, home);
}

export const movePawn = (game: Game, at: Square): Game => ({
  ...game,
  players: replaced(game.players, game.turn, { ...game.players[game.turn], at }),
});

/** Collects what lies under the pawn, then finds a winner or hands over to the next player. */
export function endTurn(game: Game): Game {
  const { options, turn } = game;
  let player = game.players[turn];
  const treasure = treasureFor(game, player.at);
  if (treasure !== undefined) {
    const cards = player.cards.filter((card) => card !== treasure);
    player = { ...player, cards, found: [...player.found, treasure] };
  }
  const players = replaced(game.players, turn, player);
  const ended = { ...game, players, turnsPlayed: game.turnsPlayed + 1 };

  if (!player.cards.length && (!mustGoHome(options) || sameSquare(player.at, player.home))) {
    return { ...ended, phase: 'over', winner: turn };
  }
  if (ended.turnsPlayed === options.puzzle?.par) return { ...ended, phase: 'over' };
  return { ...ended, phase: 'push', turn: (turn + 1) % players.length };
}
