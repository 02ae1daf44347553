import { Gesture, type Offset } from '../../widget/input/gesture.js';
import type { Arrow } from '../rules/types.js';
import { arrowOf } from './places.js';

export interface DragHandlers {
  mayDrag(): boolean;
  /** The tile has moved, over an arrow or not, or has gone back. */
  onMove(arrow: Arrow | null): void;
  /** The tile was let go over the board or its frame, on an arrow or not. */
  onDrop(arrow: Arrow | null): void;
}

/** A drag of the spare onto an arrow. The button stays put, and only its tile follows the pointer. */
export class Drag extends Gesture {
  /** How far the tile is from its place, while it is dragged. */
  offset: Offset | null = null;
  protected readonly shortest = 8;
  readonly #handlers: DragHandlers;

  constructor(handlers: DragHandlers) {
    super();
    this.#handlers = handlers;
  }

  /** Puts the tile back, and tells whether it was away. */
  cancel(): boolean {
    const wasDragging = !!this.offset;
    this.release();
    this.offset = null;
    if (wasDragging) this.#handlers.onMove(null);
    return wasDragging;
  }

  protected mayBegin({ button }: PointerEvent): boolean {
    this.cancel();
    return this.#handlers.mayDrag() && !button;
  }

  protected onTravel(offset: Offset, { type, target, clientX, clientY }: PointerEvent): void {
    const root = (target as Element).getRootNode() as ShadowRoot;
    const under = root.elementFromPoint(clientX, clientY);
    const arrow = arrowOf(under);
    if (type === 'pointerup') {
      if (this.cancel() && under?.closest('.table')) this.#handlers.onDrop(arrow);
      return;
    }
    this.offset = offset;
    this.#handlers.onMove(arrow);
  }

  protected override onLoss(): void {
    this.cancel();
  }
}
