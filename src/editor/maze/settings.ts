// The changes that touch a whole maze. Each keeps as much of the author's work as it can.
import { makeGrid, range, sameSquare, type Square } from '../../core/grid.js';
import { cornersOf, sizeOf } from '../../labyrinthe/rules/board.js';
import { fixedTile } from '../../labyrinthe/rules/layout.js';
import type { FullPosition } from '../../labyrinthe/rules/position.js';
import { done, TOOLS, type Edited } from './brushes.js';
import { changeTile, mapTiles, spotOf, spotsOf, tileAt, unusedTreasure } from './tiles.js';

/** The boxed game's fixed tiles, with straights between them that join none of them. */
function blankSides([row, column]: Square, size: number): string {
  if (row % 2) return 'EW';
  return column % 2 ? 'NS' : fixedTile([row, column], size);
}

export const cleared = (position: FullPosition): FullPosition =>
  mapTiles(position, ({ treasure }, spot) => ({
    open: spot === 'spare' ? 'NS' : blankSides(spot, sizeOf(position)),
    treasure,
  }));

/** Keeps the top left. What is cut off is brought back onto the board, if a player needs it. */
function resized(position: FullPosition, size: number): FullPosition {
  const inside = ([row, column]: Square): Square => [
    Math.min(row, size - 1),
    Math.min(column, size - 1),
  ];
  const board = makeGrid(
    size,
    ([row, column]) =>
      position.board[row]?.[column] ?? { open: blankSides([row, column], size), treasure: null },
  );
  const players = position.players.map(({ at, home, cards }) => ({
    at: inside(at),
    home: inside(home),
    cards,
  }));
  // The smallest board has more squares than there are treasures.
  const restore = (next: FullPosition, treasure: number): FullPosition =>
    spotOf(next, treasure) ? next : changeTile(next, spotOf(next, null)!, { treasure });
  return players.flatMap(({ cards }) => cards).reduce(restore, { ...position, board, players });
}

/** A new player starts in a free corner, with one treasure to find. */
function withNewPlayer(position: FullPosition): Edited {
  const { players } = position;
  const isFree = (corner: Square): boolean => !players.some(({ home }) => sameSquare(home, corner));
  const at = cornersOf(sizeOf(position)).find(isFree)!;
  const treasure = unusedTreasure(position) === undefined ? 0 : null;
  const spots = spotsOf(position).filter((spot) => tileAt(position, spot).treasure === treasure);
  const seated = { ...position, players: [...players, { at, home: at, cards: [] }] };
  return TOOLS.card(seated, spots[spots.length >> 1], players.length);
}

const withPlayers = (position: FullPosition, count: number): Edited =>
  range(Math.max(0, count - position.players.length)).reduce(
    (edited) => (edited.ok ? withNewPlayer(edited.position) : edited),
    done({ ...position, players: position.players.slice(0, count) }),
  );

/** Two treasures trade their looks, on the tiles and on the cards. */
function swapped(position: FullPosition, [one, other]: [number, number]): FullPosition {
  const swap = (treasure: number): number =>
    treasure === one ? other : treasure === other ? one : treasure;
  return {
    ...mapTiles(position, ({ open, treasure }) => ({
      open,
      treasure: treasure === null ? null : swap(treasure),
    })),
    players: position.players.map((player) => ({ ...player, cards: player.cards.map(swap) })),
  };
}

/** Any name but these three is a key of the position. */
export function set(position: FullPosition, name: string, value: unknown): Edited {
  if (name === 'size') return done(resized(position, Number(value)));
  if (name === 'players') return withPlayers(position, Number(value));
  if (name === 'swap') return done(swapped(position, value as [number, number]));
  return done({ ...position, [name]: value });
}
