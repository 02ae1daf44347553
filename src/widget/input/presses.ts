// Carousels, slide decks and drawers listen for drags anywhere inside them. Where the styles keep a
// press from the browser, or a field needs it, the page does not hear of it either.

/** A browser tells of one press in up to three families of events, and a page may use any. */
const FAMILIES = [
  { start: 'pointerdown', move: 'pointermove', ends: ['pointerup', 'pointercancel'] },
  { start: 'touchstart', move: 'touchmove', ends: ['touchend', 'touchcancel'] },
  { start: 'mousedown', move: 'mousemove', ends: ['mouseup'] },
];

/** Whether a drag across an element means something to the widget. */
function usesDrags(element: Element): boolean {
  const style = element.ownerDocument.defaultView?.getComputedStyle(element);
  const takesTouch = /^(none|pan-y)/.test(style?.touchAction ?? '');
  const scrolls = style?.overflowX === 'auto' && element.scrollWidth > element.clientWidth;
  return takesTouch || scrolls || element.matches('input, select, textarea');
}

const holdsPresses = (element: Element | null): boolean =>
  !!element && (usesDrags(element) || holdsPresses(element.parentElement));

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
    for (const type of [start, move, ...ends])
      root.addEventListener(type, onEvent, { passive: true });
  }
}
