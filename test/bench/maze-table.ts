// Seats simulated players at one game of Labyrinthe. Every action goes through the rules.
import { orThrow } from '../../src/core/result.js';
import { apply, chooseTurn, solve } from '../../src/labyrinthe/core.js';
import type { Action, Game, Level } from '../../src/labyrinthe/core.js';

/** The baseline always takes a shortest route to its own target, and ignores the others. */
export type Contestant = Level | 'baseline';

export const playTurn = (game: Game, actions: Action[]): Game =>
  actions.reduce((position, action) => orThrow(apply(position, action)).game, game);

function turnOf(game: Game, contestant: Contestant): Action[] {
  if (contestant !== 'baseline') return chooseTurn(game, contestant);
  const route = solve(game);
  if (!route) throw new Error(`The baseline found no route in game "${game.seed}".`);
  return route[0];
}

export const roundsOf = ({ turnsPlayed, players }: Game): number =>
  Math.ceil(turnsPlayed / players.length);

/** The last position: the end of the game, or wherever it stood after `mostRounds`. */
export function playGame(start: Game, seats: readonly Contestant[], mostRounds: number): Game {
  let game = start;
  while (game.phase !== 'over' && game.turnsPlayed < mostRounds * seats.length) {
    game = playTurn(game, turnOf(game, seats[game.turn]));
  }
  return game;
}

/** The number of games that the command line asks for. */
export function gamesToPlay(fallback: number): number {
  const games = Number(process.argv[2] ?? fallback);
  if (Number.isInteger(games) && games >= 1) return games;
  throw new RangeError(
    `The number of games must be a whole number from 1, not ${process.argv[2]}.`,
  );
}
