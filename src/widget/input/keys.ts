import type { Direction } from '../../core/grid.js';

export const ARROW_KEYS: Partial<Record<string, Direction>> = {
  ArrowUp: 'N',
  ArrowRight: 'E',
  ArrowDown: 'S',
  ArrowLeft: 'W',
};

/**
 * The Latin letter of a key, in lower case. On a keyboard of another script, it is the one printed
 * beside the key's own: the letter of the same place on a US keyboard.
 */
export function letterOf({ key, code }: KeyboardEvent): string {
  const isOtherScript = key === 'Process' || /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key);
  return (isOtherScript ? code.replace(/^Key/, '') : key).toLowerCase();
}

/** Marks a key as ours, so that neither the browser nor the page acts on it too. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Shortcuts belong to the browser, and typing to its field. */
export const isSpokenFor = (event: KeyboardEvent): boolean =>
  event.ctrlKey ||
  event.metaKey ||
  event.altKey ||
  (event.target as Element).matches('input,select');

/** The page cannot see a field inside a shadow root, and would take typing for its own shortcuts. */
export function shieldTyping(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, target } = event;
  const isForPage = ctrlKey || metaKey || key === 'Tab' || key === 'Escape';
  if (!isForPage && (target as Element).matches('input,select')) event.stopPropagation();
}

/** Makes a group of buttons one tab stop, within which the arrow keys, Home and End move. */
export function rove(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
  const from = buttons.indexOf(event.target as HTMLButtonElement);
  const right = (event.currentTarget as Element).matches(':dir(rtl)') ? -1 : 1;
  const steps = { N: from - 1, W: from - right, S: from + 1, E: from + right, Home: 0, End: -1 };
  const to = steps[(ARROW_KEYS[event.key] ?? event.key) as keyof typeof steps];
  if (to === undefined || event.shiftKey || isSpokenFor(event)) return;
  consume(event);
  const next = buttons.at(to % buttons.length);
  for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
  next?.focus();
}
