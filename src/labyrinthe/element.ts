import { html, nothing, type TemplateResult } from 'lit';
import type { Played } from '../core/match.js';
import type { Attempt } from '../core/result.js';
import { asking, type Commands } from '../widget/commands.js';
import type { GameEventMap, Listen } from '../widget/events.js';
import { GameElement, type Scene } from '../widget/game-element.js';
import { propertiesFor } from '../widget/settings-controller.js';
import type { Command } from '../widget/view/controls.js';
import { controls } from '../widget/view/styles/controls.js';
import { layout } from '../widget/view/styles/layout.js';
import { theme } from '../widget/view/styles/theme.js';
import { chooseTurn } from './bots/levels.js';
import { definition, type MazeTypes } from './definition.js';
import type { Speed } from './machine.js';
import { sameArrow } from './rules/push.js';
import { reachable } from './rules/reach.js';
import { refuse } from './rules/reasons.js';
import type { MatchOptions, Seat } from './rules/rulebook.js';
import type { Action, Arrow, Game, GameOptions, Par } from './rules/types.js';
import { isGoal, viewFor, type MazeView } from './rules/view.js';
import type { Score } from './score.js';
import type { MazeSettings } from './settings.js';
import { solutionOf } from './solution.js';
import { arrows } from './view/arrows.js';
import { MAZE_ICONS } from './view/art.js';
import { board } from './view/board.js';
import {
  describeAction,
  describeAim,
  describeHint,
  describeOutcome,
  describeTask,
  nameOf,
  spellOutHint,
  type Table,
} from './view/describe.js';
import { Drag } from './view/drag.js';
import { hand } from './view/hand.js';
import { onKey } from './view/keyboard.js';
import { endScreen, startScreen } from './view/overlays.js';
import { players } from './view/players.js';
import { previewOf, type Preview } from './view/preview.js';
import { puzzleBox } from './view/puzzle.js';
import { cueFor, findOf, sceneOf, slideIntoPreview } from './view/scenes.js';
import { setUpForm, speedChoice, type SetUpProps } from './view/set-up.js';
import { boardStyles } from './view/styles/board.js';
import { panelStyles } from './view/styles/panel.js';
import { pieceStyles } from './view/styles/pieces.js';
import { isPassedAround, viewerOf } from './view/viewer.js';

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
 * @fires game-change - `status`, `view`, `canUndo` or `canRedo` has changed.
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
  static override properties = propertiesFor(definition.settings);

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

  /** The arrow that is hovered, focused or dragged over. */
  #aim: Arrow | null = null;
  #lastFocusedArrow: Arrow | null = null;
  #drawnPreview: Arrow | null = null;
  readonly #drag = new Drag({
    mayDrag: () => this.#mayPush,
    onMove: (arrow) => {
      this.#aimAt(arrow);
      this.requestUpdate();
    },
    onDrop: (arrow) => this.#play({ type: 'push', ...arrow }),
  });

  constructor() {
    super(definition);
    this.ui.actor.on('newTask', () => this.#onNewTask());
    this.ui.actor.on('hinted', ({ hint }) =>
      this.announcer.say(...spellOutHint(this.#table(), hint)),
    );
  }

  /** Who plays. It takes a list, or the attribute's text. */
  get seats(): Seat[] {
    return this.settings.get('seats') as Seat[];
  }

  set seats(seats: string | readonly Seat[] | null | undefined) {
    this.settings.set('seats', seats);
  }

  /** The players' names. It takes a list, or the attribute's text. */
  get names(): string[] {
    return this.settings.get('names') as string[];
  }

  set names(names: string | readonly string[] | null | undefined) {
    this.settings.set('names', names);
  }

  /** The game as the screen shows it: hidden cards are `null`. */
  get view(): MazeView {
    this.applySettings();
    return structuredClone(this.shownView);
  }

  /** Takes back a human's last push or move, with any bot turns since. */
  undo(): Attempt {
    return this.canUndo
      ? this.tellGame({ type: 'undo' })
      : this.refusal(refuse('nothing-to-undo').error);
  }

  /** Plays again what `undo` took back. */
  redo(): Attempt {
    return this.canRedo
      ? this.tellGame({ type: 'redo' })
      : this.refusal(refuse('nothing-to-redo').error);
  }

  /** Shows a best turn without playing it, and returns its actions; `null` if no human is to act. */
  hint(): Action[] | null {
    this.applySettings();
    if (!this.#isHumanTurn) return null;
    const actions = chooseTurn(this.match.game, 'hard');
    this.ui.actor.send({ type: 'decided', actions });
    return structuredClone(actions);
  }

  /** @internal */
  protected get shownView(): MazeView {
    return this.#table().view;
  }

  /** @internal */
  protected scene(commands: Commands): Scene {
    const { t, isReplaying } = this;
    const [game, ui] = [this.game.snapshot, this.ui.snapshot];
    const [table, preview] = [this.#table(), this.#preview];
    const previewed = this.#table(preview.game);
    const [mayPush, mayMove] = [this.#mayPush, this.#mayMove];
    const isIdle = game.matches('idle') && !isReplaying;
    const isOver = game.hasTag('over') && !isReplaying;
    const hasSecret = this.#isHumanTurn && isPassedAround(this.match.options);
    const { board: tiles, players: pawns, turn } = previewed.view;
    const onPlay = (action: Action): void => this.#play(action);
    this.#drawnPreview = preview.arrow;

    return {
      title: t('title'),
      tools: [...this.#tools(), commands.newGame, commands.sound, commands.about],
      status: this.#statusLine(table),
      hud: isIdle
        ? nothing
        : hand({
            table,
            mayPush,
            mayMove,
            isRevealed: hasSecret ? ui.matches({ card: 'revealed' }) : null,
            resume: this.canChange({ type: 'resume' }) ? commands.launch : null,
            drag: this.#drag,
            onPlay,
            onReveal: (isRevealed) => this.#reveal(isRevealed),
          }),
      stage: html`<div class="table">
          ${arrows({
            t,
            view: table.view,
            mayPush,
            hint: isReplaying ? null : ui.context.hint,
            previewed: preview.arrow,
            opensWay: reachable(tiles, pawns[turn].at).some((at) => isGoal(previewed.view, at)),
            tabStop: this.#lastFocusedArrow,
            isDropping: !!this.#drag.offset,
            onAim: (arrow) => this.#aimAt(arrow),
            onFocus: (arrow) => (this.#lastFocusedArrow = arrow),
            onPush: (arrow) => onPlay({ type: 'push', ...arrow }),
          })}
          ${board({
            table: previewed,
            previewed: preview.arrow,
            flag: preview.flag,
            isIdle,
            takesFocus: this.canChange({ type: 'pause' }) && !mayPush,
            mayMove,
            onWalk: (to) => onPlay({ type: 'walk', to }),
          })}
        </div>
        ${isIdle ? startScreen(table, commands.launch) : nothing}
        ${isOver ? endScreen(table, this.#choicesAtEnd(commands)) : nothing}`,
      panel: isIdle ? setUpForm(this.#setUpProps(table)) : this.#panel(table),
    };
  }

  /** @internal */
  protected about(): TemplateResult {
    const { t } = this;
    const paragraphs = (['push', 'move', 'keys', 'notice'] as const).map((key) => t(`help.${key}`));
    return html`${[describeAim(t, this.shown.options), ...paragraphs].map((text) => html`<p>${text}</p>`)}`;
  }

  /** @internal */
  protected react(played: Played<Game, Action>): void {
    const { action, before, after } = played;
    const wasPreviewed = action.type === 'push' && sameArrow(action, this.#drawnPreview);
    this.motion.add(sceneOf(this.motion, played, wasPreviewed));
    if (action.type === 'rotate' && this.shown.options.seats[before.turn] !== 'human') return;

    const table = this.#table(after);
    this.speaker.play(cueFor(played, this.game.snapshot.matches('lost') && !this.isReplaying));
    this.announcer.say(describeAction(table, action, before.turn, findOf(played)));
    if (after.phase === 'over') this.announcer.say(describeOutcome(table));
  }

  /** @internal */
  protected onKey(event: KeyboardEvent): boolean {
    const keyboard = {
      view: this.shownView,
      isPlaying: this.canChange({ type: 'pause' }),
      mayPush: this.#mayPush,
      mayMove: this.#mayMove,
      play: (action: Action) => this.#play(action),
      focus: (selector: string) => this.focusController.moveTo(selector),
      dismiss: () => this.#drag.cancel() || this.#dismissHelp(),
    };
    return onKey(keyboard, event);
  }

  get #mayPush(): boolean {
    return this.#isHumanTurn && this.game.snapshot.matches({ running: 'push' });
  }

  get #mayMove(): boolean {
    return this.#isHumanTurn && this.game.snapshot.matches({ running: 'move' });
  }

  /** Whether a person at this screen is to act. */
  get #isHumanTurn(): boolean {
    return this.ui.snapshot.context.turn !== null && !this.isReplaying;
  }

  get #preview(): Preview {
    const hint = this.#isHumanTurn ? this.ui.snapshot.context.hint : null;
    return previewOf(this.shown.game, this.#mayPush ? this.#aim : null, hint);
  }

  #table(game = this.shown.game): Table {
    const { options } = this.shown;
    const isRevealed = this.#isHumanTurn && this.ui.snapshot.matches({ card: 'revealed' });
    const view = viewFor(game, viewerOf(options, game.turn, isRevealed));
    return { t: this.t, names: options.names, view };
  }

  #statusLine(table: Table): string {
    const { t, view } = table;
    const { hint, refusal } = this.ui.snapshot.context;
    const name = nameOf(table, view.turn);
    if (view.phase === 'over') return describeOutcome(table);
    if (this.game.snapshot.matches('idle')) return t('status.idle');
    if (this.game.snapshot.hasTag('paused')) return t('paused');
    if (!this.#isHumanTurn) return t('status.bot', { name });
    if (refusal) return t('cell', { square: name, content: t.error(refusal) });
    return hint ? describeHint(table, hint) : t(`status.${view.phase}`, { name });
  }

  #tools(): Command[] {
    const { t, ui } = this;
    const history = (name: 'undo' | 'redo'): Command => ({
      name,
      label: t(name),
      icon: MAZE_ICONS[name],
      disabled: !this.canChange({ type: name }),
      run: () => this[name](),
    });
    const isHinting = !ui.snapshot.matches({ hint: 'hidden' });
    const hint: Command = {
      name: 'hint',
      label: t('hint'),
      icon: MAZE_ICONS.hint,
      disabled: !this.#isHumanTurn,
      pressed: isHinting,
      run: () => ui.actor.send({ type: isHinting ? 'dismiss' : 'hint' }),
    };
    return [history('undo'), history('redo'), hint];
  }

  #puzzleCommands(): Record<'retry' | 'solution' | 'next', Command> {
    const { t, commandSources } = this;
    const showSolution = (): void => {
      this.tellShell({ type: 'replay.open', match: solutionOf(this.match) });
      this.tellShell({ type: 'replay.play' });
    };
    return {
      retry: { name: 'retry', label: t('puzzle.retry'), ...asking(commandSources, 'retry') },
      solution: { name: 'solution', label: t('puzzle.solution'), run: showSolution },
      next: { name: 'next', label: t('puzzle.next'), ...asking(commandSources, 'next') },
    };
  }

  #choicesAtEnd({ launch, newGame, replay }: Commands): Command[] {
    if (!this.match.options.puzzle) return [{ ...launch, name: 'play-again' }, newGame, replay];
    const { retry, solution, next } = this.#puzzleCommands();
    return this.game.snapshot.matches('lost') ? [retry, solution, next] : [next, retry, replay];
  }

  #setUpProps({ t, view }: Table): SetUpProps {
    const settings = this.shell.snapshot.context.settings as unknown as MazeSettings;
    return { t, view, settings, choose: (chosen) => this.choose(chosen) };
  }

  #panel(table: Table): TemplateResult {
    const { seats, puzzle } = this.shown.options;
    const hasBots = seats.some((seat) => seat !== 'human');
    return html`${players(table, seats)}
    ${puzzle ? puzzleBox(table, puzzle.par, Object.values(this.#puzzleCommands())) : nothing}
    ${hasBots ? speedChoice(this.#setUpProps(table)) : nothing}`;
  }

  /** Plays a click or a key, and says why if the rules refuse it. */
  #play(action: Action): void {
    if (!this.#isHumanTurn) return;
    const result = this.playInput(action);
    if (result.ok) return;
    this.ui.actor.send({ type: 'refused', error: result.error });
    this.announcer.say(result.error.message);
  }

  #reveal(isRevealed: boolean): void {
    this.ui.actor.send({ type: isRevealed ? 'reveal' : 'conceal' });
    this.announcer.say(...describeTask(this.#table()));
  }

  #aimAt(arrow: Arrow | null): void {
    const aim = this.#mayPush && !sameArrow(arrow, this.match.game.forbidden) ? arrow : null;
    if (aim === this.#aim || sameArrow(aim, this.#aim)) return;
    if (aim && !sameArrow(aim, this.#preview.arrow)) {
      this.motion.add(() => this.#aim && slideIntoPreview(this.motion, this.#preview.game, aim));
    }
    this.#aim = aim;
    this.requestUpdate();
  }

  /** Shows the board as it really is, and tells whether that changed anything. */
  #dismissHelp(): boolean {
    const wasShowing = !!this.#aim || this.ui.snapshot.can({ type: 'dismiss' });
    this.#aimAt(null);
    this.ui.actor.send({ type: 'dismiss' });
    return wasShowing;
  }

  /** The player has something else to do now: a push, a move, or nothing. */
  #onNewTask(): void {
    this.#drag.cancel();
    this.#aimAt(null);
    if (!this.#isHumanTurn) return;
    this.announcer.say(...describeTask(this.#table()));
    if (this.focusController.current?.closest('.hand,.stage')) this.focusController.moveTo();
  }
}
