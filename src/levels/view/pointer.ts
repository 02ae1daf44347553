// Two touches that are made after the drawing, because they concern other templates' elements.

/** Marks the one thing that a lesson wants touched. */
export function pointAt(root: ParentNode, selector: string | undefined): void {
  const target = selector ? root.querySelector(selector) : null;
  for (const marked of root.querySelectorAll('[data-pointed]')) {
    if (marked !== target) marked.removeAttribute('data-pointed');
  }
  target?.toggleAttribute('data-pointed', true);
}

/** Opens a long map at its next level. `scrollIntoView` would move the host's page too. */
export function revealCurrent(root: ParentNode): void {
  const map = root.querySelector('.level-map:not([data-revealed])');
  map?.toggleAttribute('data-revealed', true);
  const [current, pane] = [map?.querySelector('[aria-current]'), map?.parentElement];
  if (!current || !pane) return;
  const [{ bottom }, box] = [current.getBoundingClientRect(), pane.getBoundingClientRect()];
  if (bottom > box.bottom) pane.scrollTop += bottom - box.bottom + box.height / 2;
}
