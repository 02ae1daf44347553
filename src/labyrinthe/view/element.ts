import type { TemplateResult } from 'lit';
import type { Attempt } from '../../core/result.js';
import type { GameEventMap, Listen } from '../../widget/events.js';
import { GameElement } from '../../widget/game-element.js';
import { controls } from '../../widget/styles/controls.js';
import { layout } from '../../widget/styles/layout.js';
import { theme } from '../../widget/styles/theme.js';
import type { Speed } from '../machine.js';
import type { MatchOptions, Seat } from '../rules/rulebook.js';
import type { Action, GameOptions, Par } from '../rules/types.js';
import { kit, type MazeTypes, type Score } from './kit.js';
import { MazeScreen } from './screen.js';
import { boardStyles } from './styles/board.js';
import { panelStyles } from './styles/panel.js';
import { pieceStyles } from './styles/pieces.js';
import type { MazeView } from './visible.js';
import { holdBotsWhenUnwatched } from './watch.js';

export type LabyrintheGameEventMap = GameEventMap<
  MatchOptions,
  { action: Action; player: number },
  { winner: number | null; score: Score }
>;

/**
 * The sliding-maze board game, for one to four people or bots.
 *
 * @tagname labyrinthe-game
 *
 * @attr {string} seats - One to four of `human`, `easy`, `medium`, `hard`, split by spaces or commas.
 * @attr {string} names - The players' names, split by commas.
 * @attr {number} cards - Treasures a player, for a shorter game.
 * @attr {1|2|3} puzzle - A puzzle of this par, in place of a game.
 * @attr {'classic'|'junior'} rules - Juniors collect in any order and need not go home.
 * @attr {'open'|'secret'} targets - Whether players see each other's treasures.
 * @attr {'random'|'fixed'} orientation - How the loose tiles are turned.
 * @attr {'classic'|'random'|'fixed'} layout - Where the tiles lie.
 * @attr {'off-start'|'anywhere'|'fixed'} treasures - Where the treasures lie.
 * @attr {'random'|'fixed'} deal - How the cards are dealt.
 * @attr {'odd'|'all'} pushable - Which lines slide.
 * @attr {'forbidden'|'allowed'} reverse - Whether a push may reverse the last one.
 * @attr {'normal'|'slow'|'fast'} speed - The pace of the bots.
 * @attr {string} seed - The same seed gives the same game. `daily` is the UTC date.
 * @attr {boolean} autostart - Starts without a click.
 * @attr {'auto'|'light'|'dark'} theme - The colour scheme.
 * @attr {string} persist - A key under which the game is kept.
 * @attr {string} record - A save to show.
 * @attr {'off'|'on'} sound - Whether cues are played.
 * @attr {string} lang - The language; without it, the nearest ancestor's.
 *
 * @fires game-start - A game has been started: `{ options }`.
 * @fires game-action - A human or a bot has acted: `{ action, player }`.
 * @fires game-end - `{ status, winner, score: { turns, found } }`.
 * @fires game-quit - The player has quit.
 * @fires game-error - A bad attribute, a refused save or failed storage: `{ code, message }`.
 *
 * @csspart board - Exactly the square of cells.
 * @csspart cell - A square of the maze.
 * @csspart target - The cell that the player to act is heading for.
 * @csspart arrow - An arrow. Each has a second name, such as `arrow-N1`.
 * @csspart spare - The spare tile.
 * @csspart pawn - A pawn's square.
 * @csspart player - A player's panel.
 * @csspart stay - The button that ends a turn in place.
 * @csspart reveal - The button that shows a secret treasure.
 * @csspart undo - The undo tool.
 * @csspart redo - The redo tool.
 * @csspart hint - The hint tool.
 * @csspart hint-square - The flag on the square that a hint suggests.
 * @csspart puzzle - A puzzle's turn counter and buttons.
 *
 * @cssprop --maze-wall - The walls of loose tiles.
 * @cssprop --maze-fixed - The walls of fixed tiles.
 * @cssprop --maze-floor - The corridors.
 * @cssprop --maze-frame - The frame that holds the arrows.
 */
export class LabyrintheGame extends GameElement<MazeTypes> {
  /** @internal */
  static override styles = [theme, controls, layout, pieceStyles, boardStyles, panelStyles];

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...this.expose(kit.settings)];
  }

  /** Treasures a player. `null` shares out the pack. */
  declare cards: number | null;
  /** The par of a puzzle, or `null` for a game. */
  declare puzzle: Par | null;
  declare rules: GameOptions['rules'];
  declare targets: GameOptions['targets'];
  declare orientation: GameOptions['orientation'];
  declare layout: GameOptions['layout'];
  declare treasures: GameOptions['treasures'];
  declare deal: GameOptions['deal'];
  declare pushable: GameOptions['pushable'];
  declare reverse: GameOptions['reverse'];
  declare speed: Speed;
  /** @ignore */
  declare addEventListener: Listen<LabyrintheGameEventMap>;
  /** @ignore */
  declare removeEventListener: Listen<LabyrintheGameEventMap>;

  readonly #screen = new MazeScreen(this.session);

  constructor() {
    super(kit);
    holdBotsWhenUnwatched(this.session);
  }

  /** Who plays. It takes a list, or the attribute's text. */
  get seats(): Seat[] {
    return [...this.session.settings.values.seats];
  }

  set seats(seats: string | readonly Seat[] | null | undefined) {
    this.session.settings.give('seats', seats);
  }

  /** The players' names. It takes a list, or the attribute's text. */
  get names(): string[] {
    return [...this.session.settings.values.names];
  }

  set names(names: string | readonly string[] | null | undefined) {
    this.session.settings.give('names', names);
  }

  /** The game as the screen shows it: hidden cards are `null`. */
  get view(): MazeView {
    this.session.sync();
    return structuredClone(this.#screen.tableOf(this.#screen.game).view);
  }

  /** Takes back a human's last push or move, with any bot turns since. */
  undo(): Attempt {
    this.session.sync();
    return this.#screen.travel('undo');
  }

  /** Plays again what `undo` took back. */
  redo(): Attempt {
    this.session.sync();
    return this.#screen.travel('redo');
  }

  /** Shows a best turn without playing it, and returns its actions; `null` if no human is to act. */
  hint(): Action[] | null {
    this.session.sync();
    return structuredClone(this.#screen.showHint());
  }

  /** @internal */
  protected override render(): TemplateResult {
    return this.#screen.render();
  }
}
