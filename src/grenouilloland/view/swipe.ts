import { directionTo } from '../../core/grid.js';
import { squareOf } from '../../widget/screen/cells.js';
import { Gesture, type Offset } from '../../widget/screen/gesture.js';
import type { PondScreen } from './screen.js';

/** A swipe over the pond. One press gives one hop at most. */
export class Swipe extends Gesture {
  protected readonly shortest = 18;
  readonly #screen: PondScreen;

  constructor(screen: PondScreen) {
    super();
    this.#screen = screen;
  }

  /** A hurried mouse often slides off the pad that it pressed, and that is still a click. */
  protected mayBegin({ target, pointerType, button }: PointerEvent): boolean {
    const { game, session } = this.#screen;
    const square = squareOf(target);
    const isOnNeighbour = square && directionTo(game.frog.at, square);
    const isClick = pointerType === 'mouse' && (isOnNeighbour || button);
    return session.status === 'running' && !isClick;
  }

  protected onTravel([across, down]: Offset): void {
    this.release();
    if (Math.abs(across) > Math.abs(down)) this.#screen.hop(across > 0 ? 'E' : 'W');
    else this.#screen.hop(down > 0 ? 'S' : 'N');
  }
}
