// The entry `pond-and-maze/grenouillo-land`.
import { define } from '../widget/define.js';
import { GrenouilloLand } from './view/element.js';

define('grenouillo-land', GrenouilloLand);

export { GrenouilloLand };
export type { GrenouilloLandEventMap } from './view/element.js';
export type { PondView } from './view/visible.js';

declare global {
  interface HTMLElementTagNameMap {
    'grenouillo-land': GrenouilloLand;
  }
}
