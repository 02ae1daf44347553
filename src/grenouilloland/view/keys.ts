import type { Direction } from '../../core/grid.js';
import { ARROW_KEYS } from '../../widget/input/keys.js';

/** By position on the keyboard, so these are ZQSD on AZERTY. */
const LETTER_KEYS: Partial<Record<string, Direction>> = {
  KeyW: 'N',
  KeyD: 'E',
  KeyS: 'S',
  KeyA: 'W',
};

export const wayOfKey = ({ key, code }: KeyboardEvent): Direction | undefined =>
  ARROW_KEYS[key] ?? LETTER_KEYS[code];
