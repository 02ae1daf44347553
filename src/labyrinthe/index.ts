// The entry `pond-and-maze/labyrinthe-game`.
import { define } from '../widget/define.js';
import { LabyrintheGame } from './view/element.js';

define('labyrinthe-game', LabyrintheGame);

export { LabyrintheGame };
export type { LabyrintheGameEventMap } from './view/element.js';
export type { MazeView } from './view/visible.js';

declare global {
  interface HTMLElementTagNameMap {
    'labyrinthe-game': LabyrintheGame;
  }
}
