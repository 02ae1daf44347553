// Offsets are read in the pressed element's own coordinates, so that a gesture goes the way it looks
// even when an ancestor is scaled or turned.

export type Offset = [across: number, down: number];

/** A listener for pointer events, which tells a press that travels from a tap. */
export abstract class Gesture implements EventListenerObject {
  /** In CSS pixels: more than a finger slips during a tap. */
  protected abstract readonly shortest: number;
  #press?: { id: number; x: number; y: number };
  #hasTravelled = false;

  protected abstract mayBegin(event: PointerEvent): boolean;
  /** Hears each move of a press that has gone far enough, and its release. */
  protected abstract onTravel(offset: Offset, event: PointerEvent): void;
  /** The system has taken the pointer away. */
  protected onLoss(): void {}

  /** Ignores the rest of the press. */
  protected release(): void {
    this.#press = undefined;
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
      this.#press = this.mayBegin(event) ? { id, x, y } : undefined;
      if (event.isTrusted) (event.target as Element).setPointerCapture(id);
    } else if (this.#press?.id === id) {
      const offset: Offset = [x - this.#press.x, y - this.#press.y];
      if (type !== 'pointermove') this.release();
      if (type !== 'pointermove' && type !== 'pointerup') return this.onLoss();
      this.#hasTravelled ||= Math.hypot(...offset) >= this.shortest;
      if (this.#hasTravelled) this.onTravel(offset, event);
    }
  }
}
