// Offsets are read in the pressed element's own coordinates, so that a gesture goes the way it looks
// even when an ancestor is scaled or turned.

export type Offset = [across: number, down: number];

/** A listener for pointer events, which tells a press that travels from a tap. */
export abstract class Gesture implements EventListenerObject {
  /** In CSS pixels: more than a finger slips during a tap. */
  protected abstract readonly shortest: number;
  /** Where each pointer went down. A second thumb has a press of its own. */
  readonly #presses = new Map<number, { x: number; y: number; isFar: boolean }>();
  #hasTravelled = false;

  protected abstract mayBegin(event: PointerEvent): boolean;
  /** Hears each move of a press that has gone far enough, and its release. */
  protected abstract onTravel(offset: Offset, event: PointerEvent): void;
  /** The system has taken the pointer away. */
  protected onLoss(): void {}

  /** Ignores the rest of one press, or of all of them. */
  protected release(event?: PointerEvent): void {
    if (event) this.#presses.delete(event.pointerId);
    else this.#presses.clear();
  }

  /** Whether a click is only the end of this gesture. A key's click has no press behind it. */
  endsWith(click: MouseEvent): boolean {
    return this.#hasTravelled && click.detail > 0;
  }

  /** Chromium takes a quick gesture for a fling, and would spend the next tap on stopping it. */
  readonly preventFling = (event: TouchEvent): void => {
    if (this.#hasTravelled && event.cancelable) event.preventDefault();
  };

  handleEvent(event: PointerEvent): void {
    const { type, pointerId: id, offsetX: x, offsetY: y } = event;
    if (type === 'pointerdown') {
      this.#hasTravelled = false;
      if (this.mayBegin(event)) this.#presses.set(id, { x, y, isFar: false });
      if (event.isTrusted) (event.target as Element).setPointerCapture(id);
      return;
    }
    const press = this.#presses.get(id);
    if (!press) return;
    if (type !== 'pointermove') this.release(event);
    if (type !== 'pointermove' && type !== 'pointerup') return this.onLoss();
    const offset: Offset = [x - press.x, y - press.y];
    press.isFar ||= Math.hypot(...offset) >= this.shortest;
    if (!press.isFar) return;
    this.#hasTravelled = true;
    this.onTravel(offset, event);
  }
}
