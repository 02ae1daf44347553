import { Gesture, type Offset } from '../../widget/screen/gesture.js';
import { arrowOf } from './arrows.js';
import type { MazeScreen } from './screen.js';

/** A drag of the spare onto an arrow. The button stays put, and only its tile follows the pointer. */
export class Drag extends Gesture {
  /** How far the tile is from its place, while it is dragged. */
  offset: Offset | null = null;
  protected readonly shortest = 8;
  readonly #screen: MazeScreen;

  constructor(screen: MazeScreen) {
    super();
    this.#screen = screen;
  }

  /** Puts the tile back, and tells whether it was away. */
  cancel(): boolean {
    const wasDragging = !!this.offset;
    this.release();
    this.offset = null;
    if (wasDragging) {
      this.#screen.guide.aimAt(null);
      this.#screen.redraw();
    }
    return wasDragging;
  }

  protected mayBegin({ button }: PointerEvent): boolean {
    this.cancel();
    return this.#screen.mayPush && !button;
  }

  protected onTravel(offset: Offset, { type, target, clientX, clientY }: PointerEvent): void {
    const screen = this.#screen;
    if (type === 'pointerup') {
      const { aim } = screen.guide;
      if (this.cancel() && aim) screen.play({ type: 'push', ...aim });
      return;
    }
    this.offset = offset;
    const root = (target as Element).getRootNode() as ShadowRoot;
    screen.guide.aimAt(arrowOf(root.elementFromPoint(clientX, clientY)));
    screen.redraw();
  }

  protected override onLoss(): void {
    this.cancel();
  }
}
