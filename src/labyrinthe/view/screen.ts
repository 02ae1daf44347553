import { html, nothing, type TemplateResult } from 'lit';
import type { Played } from '../../core/match.js';
import type { Attempt } from '../../core/result.js';
import type { Commands } from '../../widget/screen/commands.js';
import type { Command } from '../../widget/screen/controls.js';
import type { Stage } from '../../widget/screen/paint.js';
import { JUMPS, Screen, type Scene } from '../../widget/screen/screen.js';
import type { Step } from '../../widget/session/machine-controller.js';
import { isOver } from '../../widget/session/session.js';
import { canRedo, canUndo } from '../rules/history.js';
import { sameArrow } from '../rules/push.js';
import { refuse } from '../rules/reasons.js';
import { seatToAct } from '../rules/rulebook.js';
import type { Action, Arrow, Game } from '../rules/types.js';
import { arrows } from './arrows.js';
import { MAZE_ICONS } from './art.js';
import { board } from './board.js';
import { describeAction, describeOutcome, describeTask, nameOf, type Table } from './describe.js';
import { Drag } from './drag.js';
import { Guide } from './guide.js';
import { hand } from './hand.js';
import { describeHint } from './hint.js';
import { onKey } from './keyboard.js';
import type { MazeTypes } from './kit.js';
import { describeAim, overlay } from './overlays.js';
import { panel } from './panel.js';
import { cueFor, findOf, sceneOf } from './scenes.js';
import { setUpForm } from './set-up.js';
import { viewOf } from './visible.js';

const endsTurn = ({ before, after }: Played<Game, Action>): boolean =>
  after.turnsPlayed !== before.turnsPlayed;

export class MazeScreen extends Screen<MazeTypes> {
  lastFocusedArrow: Arrow | null = null;
  /** Whether the player to act has asked to see their secret treasure. */
  isRevealed = false;
  puzzlesPassed = 0;
  hasMoreRules = false;
  readonly guide = new Guide(this);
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
    this.#refusal = '';
    return this.guide.suggest();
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
    const { t, session, game, guide, pacer } = this;
    const table = this.tableOf(game);
    const shown = guide.preview ? this.tableOf(guide.game) : table;
    const isIdle = session.status === 'idle';
    if (isIdle && !session.host.hasUpdated) pacer.hold('last');
    this.#drawnPreview = guide.preview;
    const travel = (name: 'undo' | 'redo', isPossible: boolean): Command => ({
      name,
      label: t(name),
      icon: MAZE_ICONS[name],
      disabled: !isPossible,
      run: () => this.travel(name),
    });
    const hint: Command = {
      name: 'hint',
      label: t('hint'),
      icon: MAZE_ICONS.hint,
      disabled: !this.#isHumanTurn,
      pressed: !!guide.hint,
      run: () => (guide.hint ? guide.dismiss() : this.showHint()),
    };
    return {
      title: t('title'),
      tools: [
        travel('undo', canUndo(session.match)),
        travel('redo', canRedo(session.match)),
        hint,
        commands.newGame,
        commands.sound,
        commands.about,
      ],
      status: () => this.#status(table),
      hud: isIdle ? nothing : hand(this, table, commands.launch),
      stage: html`<div class="table">${pacer.later(() => arrows(this))}${board(this, shown)}</div>
        ${overlay(this, table, commands)}`,
      panel: () => pacer.last(() => (isIdle ? setUpForm(this) : panel(this, table))),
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
    // A key may send the focus to an arrow or a square whose drawing is still held back.
    this.pacer.catchUp();
    return onKey(this, event);
  }

  /** The panel and the squares' buttons are slow to draw, so at a new turn they come last. */
  protected override stagesOf(step: Step<MazeTypes>): Stage[] {
    const stages = super.stagesOf(step);
    const isNewTurn = step.cause === 'start' || step.played.some(endsTurn);
    return stages[0] && isNewTurn ? [...stages, 'last'] : stages;
  }

  protected override onStep(step: Step<MazeTypes>): void {
    const { cause, from, to, played } = step;
    const hasJumped = JUMPS.includes(cause) || from !== to;
    const isNewTask = hasJumped || played.some(({ before, after }) => before.phase !== after.phase);
    if (hasJumped || played[0]) this.#refusal = '';
    if (hasJumped) {
      this.guide.hint = null;
      this.isRevealed = false;
    }
    if (isNewTask) {
      this.drag.cancel();
      this.guide.aim = null;
    }
    super.onStep(step);
    if (!isNewTask || !this.#isHumanTurn) return;
    this.announce(...describeTask(this.tableOf(this.game)));
    if (this.focus.current?.closest('.hand,.stage'))
      this.focus.moveSoonTo(this.mayPush ? '.spare' : '.maze');
  }

  protected react(played: Played<Game, Action>): void {
    const { action, before, after } = played;
    const { status, match } = this.session;
    const wasPreviewed = action.type === 'push' && sameArrow(action, this.#drawnPreview);
    this.guide.follow(played);
    if (endsTurn(played)) this.isRevealed = false;
    this.motion.add(sceneOf(this.motion, played, wasPreviewed));

    if (action.type === 'rotate' && match.options.seats[before.turn] !== 'human') return;
    const table = this.tableOf(after);
    this.speaker.play(cueFor(played, status === 'lost' && !this.replay));
    this.announce(describeAction(table, action, before.turn, findOf(played)));
    if (after.phase === 'over') this.announce(describeOutcome(table));
  }

  #status(table: Table): string {
    const { t, game, session } = this;
    const { hint } = this.guide;
    const name = nameOf(table, game.turn);
    if (game.phase === 'over') return describeOutcome(table);
    if (session.status !== 'running')
      return t(session.status === 'idle' ? 'status.idle' : 'paused');
    if (!this.#isHumanTurn) return t('status.bot', { name });
    const task = hint ? describeHint(t, hint, game) : t(`status.${game.phase}`, { name });
    return this.#refusal ? t('cell', { square: name, content: this.#refusal }) : task;
  }
}
