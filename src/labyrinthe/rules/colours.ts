import { sameSquare, type Square } from '../../core/grid.js';
import { cornersOf, sizeOf } from './board.js';
import type { Board } from './types.js';

/** Yellow, blue, green, red. */
export type Colour = 0 | 1 | 2 | 3;

/**
 * A pawn takes the colour of its home corner, clockwise from the top left. Where a setup does not
 * give every player a corner of their own, the colours go by seat.
 */
export function colourOf(
  game: { board: Board; players: { home: Square }[] },
  seat: number,
): Colour {
  const corners = cornersOf(sizeOf(game));
  const byCorner = game.players.map(({ home }) => corners.findIndex((at) => sameSquare(at, home)));
  const hasCornerEach = !byCorner.includes(-1) && new Set(byCorner).size === byCorner.length;
  return (hasCornerEach ? byCorner[seat] : seat) as Colour;
}
