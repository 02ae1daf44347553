// Carousels, slide decks and drawers listen for drags anywhere inside them. Where the styles keep a
// press from the browser, or a field needs it, the page does not hear of it either.

/** A browser tells of one press in up to three families of events, and a page may use any. */
const FAMILIES = [
  { start: 'pointerdown', move: 'pointermove', ends: ['pointerup', 'pointercancel'] },
  { start: 'touchstart', move: 'touchmove', ends: ['touchend', 'touchcancel'] },
  { start: 'mousedown', move: 'mousemove', ends: ['mouseup'] },
];

function holdsPresses(element: Element | null): boolean {
  if (!element) return false;
  const style = element.ownerDocument.defaultView?.getComputedStyle(element);
  const isOwn = element.matches('input, select, textarea') || style?.touchAction === 'none';
  return isOwn || holdsPresses(element.parentElement);
}

/**
 * Stops a press that is the widget's own at its shadow root. Its click still goes on, and so does
 * all of a press that began on the page.
 */
export function keepPresses(root: ShadowRoot): void {
  for (const { start, move, ends } of FAMILIES) {
    let isKept = false;
    const onEvent = (event: Event): void => {
      if (event.type === start) isKept = holdsPresses(event.target as Element);
      // The release may have come outside, unheard.
      if (event.type === move && (event as MouseEvent).buttons === 0) isKept = false;
      if (isKept) event.stopPropagation();
      if (ends.includes(event.type)) isKept = false;
    };
    for (const type of [start, move, ...ends]) root.addEventListener(type, onEvent, { passive: true });
  }
}
