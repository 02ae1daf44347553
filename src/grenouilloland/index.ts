// The entry `pond-and-maze/grenouillo-land`.
import { define } from '../widget/define.js';
import { GrenouilloLand } from './element.js';

define('grenouillo-land', GrenouilloLand);

export { GrenouilloLand };
export type { GrenouilloLandEventMap } from './element.js';
export type { PondView } from './rules/view.js';

declare global {
  interface HTMLElementTagNameMap {
    'grenouillo-land': GrenouilloLand;
  }
}
