/** Puts off work that nobody is waiting to see until the drawing under way has been painted. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => requestAnimationFrame(work));
}
