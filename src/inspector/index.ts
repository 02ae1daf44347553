// The inspector has an entry of its own, so that players never download it.
import { define } from '../widget/define.js';
import { StatechartInspector } from './element.js';

define('statechart-inspector', StatechartInspector);

export { StatechartInspector };

declare global {
  interface HTMLElementTagNameMap {
    'statechart-inspector': StatechartInspector;
  }
}
