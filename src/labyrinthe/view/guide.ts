// The help that the board gives. A previewed push and a hinted one are shown in the same way: as
// the position after the push. The player's own aim comes before the hint.
import type { Square } from '../../core/grid.js';
import type { Played } from '../../core/match.js';
import { chooseTurn } from '../bots/levels.js';
import { push, sameArrow } from '../rules/push.js';
import { reachable } from '../rules/reach.js';
import type { Action, Arrow, Game } from '../rules/types.js';
import { describePlace, describeSpare } from './describe.js';
import { describeHint, hintAfter, hintOf, type Hint } from './hint.js';
import { slideIntoPreview } from './scenes.js';
import type { MazeScreen } from './screen.js';
import { isGoal } from './visible.js';

export class Guide {
  /** The arrow that is hovered, focused or dragged over. */
  aim: Arrow | null = null;
  hint: Hint | null = null;
  readonly #screen: MazeScreen;

  constructor(screen: MazeScreen) {
    this.#screen = screen;
  }

  /** The push that the board shows as if it were made. */
  get preview(): Arrow | null {
    return this.#screen.mayPush ? (this.aim ?? this.hint?.arrow ?? null) : null;
  }

  /** The position that the board shows. */
  get game(): Game {
    const { preview, aim, hint } = this;
    const { game } = this.#screen;
    return preview ? push({ ...game, spare: (!aim && hint?.spare) || game.spare }, preview) : game;
  }

  /** Whether the target is in reach in that position. */
  get opensWay(): boolean {
    const { view } = this.#screen.tableOf(this.game);
    return reachable(view.board, view.players[view.turn].at).some((at) => isGoal(view, at));
  }

  /** The hinted square. It belongs to the hinted push, not to any other being previewed. */
  get flag(): Square | undefined {
    const { aim, hint } = this;
    const isAsHinted = hint?.spare.open === this.#screen.game.spare.open;
    return !aim || (isAsHinted && sameArrow(aim, hint.arrow)) ? hint?.square : undefined;
  }

  aimAt(arrow: Arrow | null): void {
    const screen = this.#screen;
    const { motion, mayPush, game } = screen;
    const aim = mayPush && !sameArrow(arrow, game.forbidden) ? arrow : null;
    if (aim === this.aim || sameArrow(aim, this.aim)) return;
    const isShown = sameArrow(aim, this.preview);
    this.aim = aim;
    if (aim && !isShown) motion.add(() => this.aim && slideIntoPreview(motion, this.game, aim));
    screen.redraw();
  }

  /** Shows a best turn, and returns its actions. */
  suggest(): Action[] {
    const screen = this.#screen;
    const { t, game } = screen;
    const turn = chooseTurn(game, 'hard');
    const hint = (this.hint = hintOf(game, turn));
    screen.announce(describeHint(t, hint, game));
    if (hint.arrow && hint.square) {
      const spare = describeSpare(screen.tableOf(game), hint.spare);
      screen.announce(`${spare}. ${describePlace(t, hint.square)}.`);
    }
    return turn;
  }

  follow({ action, before, after }: Played<Game, Action>): void {
    this.hint &&= hintAfter(this.hint, action, before, after);
  }

  /** Shows the board as it really is, and tells whether that changed anything. */
  dismiss(): boolean {
    const wasShowing = !!(this.aim ?? this.hint);
    this.aim = this.hint = null;
    this.#screen.redraw();
    return wasShowing;
  }
}
