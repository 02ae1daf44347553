import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { AnyStateMachine } from 'xstate';
import { GuestElement } from '../widget/guest-element.js';
import { LanguageWatcher } from '../widget/language.js';
import { readKeyword, SHARED_SETTINGS } from '../widget/settings.js';
import { theme } from '../widget/view/styles/theme.js';
import { createTranslator } from '../widget/translate.js';
import { LAYOUTS } from './chart/layouts.js';
import { chartStyles } from './chart/styles.js';
import type { State } from './chart/types.js';
import { flashTaken, renderChart, renderZoom } from './panes/chart.js';
import { renderContext } from './panes/context.js';
import { renderLog, revealSelected } from './panes/log.js';
import { paneStyles } from './panes/styles.js';
import { PHRASES, type Say } from './phrases.js';
import { Recorder, type Step } from './recorder.js';
import { inspectorStyles, markStyles } from './styles.js';
import { watchTarget, type Problem } from './target.js';
import { Viewport } from './viewport.js';

const machineOf = ({ actor }: Recorder): AnyStateMachine => actor.getSnapshot().machine;

const chartOf = (recorder: Recorder): State | undefined =>
  LAYOUTS.find(({ name }) => name === machineOf(recorder).id);

/**
 * Draws a game's statechart as it runs, beside its events and its context.
 *
 * @example
 * <grenouillo-land id="pond"></grenouillo-land>
 * <statechart-inspector for="pond"></statechart-inspector>
 *
 * @csspart chart - The window in which the chart scrolls.
 * @csspart log - The list of events.
 * @csspart changes - What the event changed in the context.
 * @csspart context - The whole context.
 * @cssprop --inspector-chart-height - The height of the chart's window.
 */
export class StatechartInspector extends GuestElement {
  static override styles = [theme, inspectorStyles, chartStyles, markStyles, paneStyles];
  static override properties = { for: { type: String }, theme: { type: String } };

  /** The id of a game in the same document or shadow root. */
  declare for: string | null;
  /** `auto` follows the visitor's system. */
  declare theme: 'auto' | 'light' | 'dark';

  readonly #viewport = new Viewport(this);
  readonly #opened = new Set(['game']);
  #source: Recorder | Problem = 'noName';
  /** An earlier step that the reader is looking at. */
  #chosen: Step | null = null;
  #drawn?: Step;
  #hideTicks = false;
  readonly #languageWatcher = new LanguageWatcher(this);
  #stopWatching?: () => void;
  #stopRecording?: () => void;

  constructor() {
    super();
    this.for = null;
    this.theme = 'auto';
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#watch();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('for') && this.isConnected) this.#watch();
    const { allows, accepts } = SHARED_SETTINGS.theme;
    if (changed.has('theme') && !allows(readKeyword(this.theme ?? 'auto'))) {
      console.warn(`<${this.localName}>: "theme" accepts ${accepts}, not "${this.theme}".`);
    }
  }

  protected override render(): TemplateResult {
    const say = createTranslator(PHRASES, this.#languageWatcher.language, null);
    const [source, id] = [this.#source, this.#id];
    return html`<div class="frame" lang=${say.locale} data-theme=${readKeyword(this.theme)}>
      <div class="card" role="group" aria-label=${say('title', { id })}>
        ${
          source instanceof Recorder
            ? this.#renderRecording(source, say)
            : html`<p class="problem" role="status">${say(source, { id })}</p>`
        }
      </div>
    </div>`;
  }

  protected override updated(): void {
    const source = this.#source;
    if (!(source instanceof Recorder)) return;
    const [step, chart] = [this.#shownStep(source), chartOf(source)];
    if (chart) this.#viewport.show(chart, step.states[0]);
    if (step === this.#drawn) return;
    this.#drawn = step;
    flashTaken(this.renderRoot);
    // Rows must not slide away from a pointer that is about to choose one.
    const log = this.renderRoot.querySelector<HTMLElement>(
      this.#chosen ? '.log' : '.log:not(:hover), .log:focus-visible',
    );
    if (log) revealSelected(log);
  }

  get #id(): string {
    return String(this.for ?? '').trim();
  }

  #shownStep({ steps }: Recorder): Step {
    return this.#chosen ?? steps[steps.length - 1];
  }

  #watch(): void {
    this.#stop();
    const root = this.getRootNode() as Document | ShadowRoot;
    this.#stopWatching = watchTarget(root, this.#id, (found) => {
      this.#stopRecording?.();
      // An inspector that was only moved keeps its log.
      if (!(this.#source instanceof Recorder && this.#source.actor === found)) {
        this.#source = typeof found === 'string' ? found : new Recorder(found);
        this.#chosen = null;
      }
      const redraw = (): void => this.requestUpdate();
      this.#stopRecording =
        this.#source instanceof Recorder ? this.#source.start(redraw) : undefined;
      redraw();
    });
  }

  #stop(): void {
    this.#stopWatching?.();
    this.#stopRecording?.();
    this.#stopWatching = this.#stopRecording = undefined;
  }

  #choose(step: Step | null): void {
    this.#chosen = step;
    this.requestUpdate();
  }

  #renderRecording(recorder: Recorder, say: Say): TemplateResult {
    const [step, chart, machine] = [
      this.#shownStep(recorder),
      chartOf(recorder),
      machineOf(recorder),
    ];
    const chosen = this.#chosen;
    const log = renderLog(
      {
        steps: recorder.steps.filter(({ event }) => !this.#hideTicks || event?.type !== 'tick'),
        chosen,
        choose: (step) => this.#choose(step),
        hideTicks: machine.events.includes('tick') ? this.#hideTicks : null,
        toggleTicks: () => {
          this.#hideTicks = !this.#hideTicks;
          this.requestUpdate();
        },
      },
      say,
    );
    const context = renderContext(
      {
        step,
        opened: this.#opened,
        setOpen: (path, open) => {
          this.#opened[open ? 'add' : 'delete'](path);
          this.requestUpdate();
        },
      },
      say,
    );
    return html`
      <div class="bar">
        <div class="now">
          <span class="when ${chosen ? '' : 'live'}"
            >${chosen ? say('past', { number: step.number }) : say('live')}</span
          >
          <code>${step.states.join(', ')}</code>
        </div>
        ${chart ? renderZoom(this.#viewport, say) : nothing}
      </div>
      <div class="body">
        ${
          chart
            ? renderChart(chart, step, this.#viewport, say)
            : html`<p class="problem">${say('noChart', { name: machine.id })}</p>`
        }
        <div class="panes">${log}${context}</div>
      </div>
    `;
  }
}
