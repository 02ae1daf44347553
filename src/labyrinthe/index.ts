// The entry `pond-and-maze/labyrinthe-game`.
import { define } from '../widget/define.js';
import { LabyrintheGame } from './element.js';

define('labyrinthe-game', LabyrintheGame);

export { LabyrintheGame };
export type { Bot } from './bots/custom.js';
export type { LabyrintheGameEventMap } from './element.js';
export type { MazeView } from './rules/view.js';

declare global {
  interface HTMLElementTagNameMap {
    'labyrinthe-game': LabyrintheGame;
  }
}
