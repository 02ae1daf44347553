// The entry `pond-and-maze/editor`. It defines both games too, since it plays positions in place.
import '../grenouilloland/index.js';
import '../labyrinthe/index.js';
import { define } from '../widget/define.js';
import { GameEditor } from './element.js';

define('game-editor', GameEditor);

export { GameEditor };

declare global {
  interface HTMLElementTagNameMap {
    'game-editor': GameEditor;
  }
}
