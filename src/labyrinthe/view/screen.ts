import { html, nothing, type TemplateResult } from 'lit';
import type { Played } from '../../core/match.js';
import type { Attempt } from '../../core/result.js';
import type { Commands } from '../../widget/screen/commands.js';
import { button, type Command } from '../../widget/screen/controls.js';
import { JUMPS, Screen, type Scene } from '../../widget/screen/screen.js';
import type { Step } from '../../widget/session/machine-controller.js';
import { isOver } from '../../widget/session/session.js';
import { chooseTurn } from '../bots/levels.js';
import { canRedo, canUndo } from '../rules/history.js';
import { push, sameArrow } from '../rules/push.js';
import { reachable } from '../rules/reach.js';
import { refuse } from '../rules/reasons.js';
import { seatToAct } from '../rules/rulebook.js';
import type { Action, Arrow, Game } from '../rules/types.js';
import { arrows } from './arrows.js';
import { colourOf, MAZE_ICONS } from './art.js';
import { board } from './board.js';
import {
  describeAction,
  describeOutcome,
  describePlace,
  describeSpare,
  describeTask,
  nameOf,
  type Table,
} from './describe.js';
import { Drag } from './drag.js';
import { hand } from './hand.js';
import { describeHint, hintAfter, hintOf, type Hint } from './hint.js';
import { onKey } from './keyboard.js';
import type { MazeTypes } from './kit.js';
import { describeAim, overlay } from './overlays.js';
import { players } from './players.js';
import { puzzleCommands } from './puzzle.js';
import { cueFor, findOf, playScene, slideIntoPreview } from './scenes.js';
import { setUpForm, speedChoice } from './set-up.js';
import { isGoal, viewOf } from './visible.js';

export class MazeScreen extends Screen<MazeTypes> {
  /** The arrow that is hovered, focused or dragged over. */
  aim: Arrow | null = null;
  lastFocusedArrow: Arrow | null = null;
  hint: Hint | null = null;
  /** Whether the player to act has asked to see their secret treasure. */
  isRevealed = false;
  puzzlesPassed = 0;
  readonly drag = new Drag(this);
  /** Why the last click or key did nothing. */
  #refusal = '';
  #drawnPreview: Arrow | null = null;

  /** Whether a person at this screen is to act. */
  get #isHumanTurn(): boolean {
    const { status, match } = this.session;
    return status === 'running' && !this.replay && seatToAct(match) === 'human';
  }

  get mayPush(): boolean {
    return this.#isHumanTurn && this.game.phase === 'push';
  }

  get mayMove(): boolean {
    return this.#isHumanTurn && this.game.phase === 'move';
  }

  /** The push that the board shows as if it were made. */
  get preview(): Arrow | null {
    return this.mayPush ? (this.aim ?? this.hint?.arrow ?? null) : null;
  }

  get isAimAsHinted(): boolean {
    const { aim, hint, game } = this;
    return !!hint && sameArrow(aim, hint.arrow) && hint.spare.open === game.spare.open;
  }

  get previewOpensWay(): boolean {
    const { view } = this.tableOf(this.#previewed());
    return reachable(view.board, view.players[view.turn].at).some((at) => isGoal(view, at));
  }

  tableOf(game: Game): Table {
    const { seats, names } = this.session.match.options;
    return { t: this.t, names, view: viewOf(game, seats, this.isRevealed) };
  }

  /** Plays a click or a key, and says why if the rules refuse it. */
  play(action: Action): void {
    if (!this.#isHumanTurn) return;
    const result = this.session.request({ type: 'play', action });
    if (result.ok) return;
    this.#refusal = result.error.message;
    this.announce(this.#refusal);
  }

  aimAt(arrow: Arrow | null): void {
    const aim = this.mayPush && !sameArrow(arrow, this.game.forbidden) ? arrow : null;
    if (aim === this.aim || sameArrow(aim, this.aim)) return;
    this.aim = aim;
    if (aim)
      this.motion.add(() => this.aim && slideIntoPreview(this.motion, this.#previewed(), this.aim));
    this.redraw();
  }

  reveal(isRevealed: boolean): void {
    this.isRevealed = isRevealed;
    this.announce(...describeTask(this.tableOf(this.game)));
  }

  travel(way: 'undo' | 'redo'): Attempt {
    const { session } = this;
    const isPossible = way === 'undo' ? canUndo(session.match) : canRedo(session.match);
    return isPossible
      ? session.request({ type: way })
      : session.translated(refuse(`nothing-to-${way}`));
  }

  showHint(): Action[] | null {
    if (!this.#isHumanTurn) return null;
    const { t, game } = this;
    const turn = chooseTurn(game, 'hard');
    const hint = (this.hint = hintOf(game, turn));
    this.#refusal = '';
    this.announce(describeHint(t, hint, game));
    if (hint.arrow && hint.square) {
      const spare = describeSpare(this.tableOf(game), hint.spare);
      this.announce(`${spare}. ${describePlace(t, hint.square)}.`);
    }
    return turn;
  }

  override confirmDiscard(action: () => void): void {
    const { status, isExhibit, match } = this.session;
    if (isOver(status) || isExhibit || !match.game.lastPush) return action();
    this.ask(() => ({
      title: this.t('discard'),
      answers: [
        { name: 'cancel', label: this.t('discard.no'), run() {} },
        { name: 'confirm', label: this.t('discard.yes'), run: action },
      ],
    }));
  }

  protected scene(commands: Commands): Scene {
    const { t, session, game } = this;
    const table = this.tableOf(game);
    const isIdle = session.status === 'idle';
    this.#drawnPreview = this.preview;
    const tool = (name: 'undo' | 'redo' | 'hint', isPossible: boolean): Command => ({
      name,
      label: t(name),
      icon: MAZE_ICONS[name],
      disabled: !isPossible,
      run: () => (name === 'hint' ? this.showHint() : this.travel(name)),
    });
    return {
      title: t('title'),
      tools: [
        tool('undo', canUndo(session.match)),
        tool('redo', canRedo(session.match)),
        tool('hint', this.#isHumanTurn),
        commands.newGame,
        commands.sound,
        commands.about,
      ],
      status: this.#status(table),
      hud: isIdle ? nothing : hand(this, table, commands.launch),
      stage: html`<div class="table colour-${colourOf(game.players[game.turn].home)}">
          ${arrows(this)}${board(this, this.preview ? this.tableOf(this.#previewed()) : table)}
        </div>
        ${overlay(this, table, commands)}`,
      panel: isIdle ? setUpForm(this) : this.#panel(table),
    };
  }

  protected about(): { title: string; body: TemplateResult } {
    const { t } = this;
    const paragraphs = (['push', 'move', 'keys', 'notice'] as const).map((key) => t(`help.${key}`));
    const body = html`${[describeAim(t, this.game.options), ...paragraphs].map(
      (text) => html`<p>${text}</p>`,
    )}`;
    return { title: t('title'), body };
  }

  protected onKey(event: KeyboardEvent): boolean {
    return onKey(this, event);
  }

  protected override onStep(step: Step<MazeTypes>): void {
    const { cause, from, to, played } = step;
    const hasJumped = JUMPS.includes(cause) || from !== to;
    const isNewTask = hasJumped || played.some(({ before, after }) => before.phase !== after.phase);
    if (hasJumped || played[0]) this.#refusal = '';
    if (hasJumped) {
      this.hint = null;
      this.isRevealed = false;
    }
    if (isNewTask) {
      this.drag.cancel();
      this.aim = null;
    }
    super.onStep(step);
    if (!isNewTask || !this.#isHumanTurn) return;
    this.announce(...describeTask(this.tableOf(this.game)));
    if (this.focus.current?.closest('.hand,.stage')) this.focus.moveTo();
  }

  protected react(played: Played<Game, Action>): void {
    const { action, before, after } = played;
    const { status, match } = this.session;
    const wasPreviewed = action.type === 'push' && sameArrow(action, this.#drawnPreview);
    this.hint &&= hintAfter(this.hint, action, before, after);
    if (after.turnsPlayed !== before.turnsPlayed) this.isRevealed = false;
    this.motion.add(() => playScene(this.motion, played, wasPreviewed));

    if (action.type === 'rotate' && match.options.seats[before.turn] !== 'human') return;
    const table = this.tableOf(after);
    this.speaker.play(cueFor(played, status === 'lost' && !this.replay));
    this.announce(describeAction(table, action, before.turn, findOf(played)));
    if (after.phase === 'over') this.announce(describeOutcome(table));
  }

  #previewed(): Game {
    const { game, preview, aim, hint } = this;
    return preview ? push({ ...game, spare: (!aim && hint?.spare) || game.spare }, preview) : game;
  }

  #status(table: Table): string {
    const { t, game, hint, session } = this;
    const name = nameOf(table, game.turn);
    if (game.phase === 'over') return describeOutcome(table);
    if (session.status !== 'running')
      return t(session.status === 'idle' ? 'status.idle' : 'paused');
    if (!this.#isHumanTurn) return t('status.bot', { name });
    const task = hint ? describeHint(t, hint, game) : t(`status.${game.phase}`, { name });
    return this.#refusal ? t('cell', { square: name, content: this.#refusal }) : task;
  }

  #panel(table: Table): TemplateResult {
    const { t, game } = this;
    const { seats, puzzle } = this.session.match.options;
    if (!puzzle) {
      const hasBots = seats.some((seat) => seat !== 'human');
      return html`${players(table, seats)}${hasBots ? speedChoice(this) : nothing}`;
    }
    const count = game.turnsPlayed + (game.phase === 'over' ? 0 : 1);
    return html`${players(table, seats)}
      <div class="box" part="puzzle">
        <p><b>${t('puzzle.turn', { count, par: puzzle.par })}</b></p>
        <div class="buttons">${Object.values(puzzleCommands(this)).map((one) => button(one))}</div>
      </div>`;
  }
}
