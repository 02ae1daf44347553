// Everything that an element does, apart from drawing: it turns settings and calls into events for
// the statechart, and the statechart's steps into DOM events and stored saves.
import type { LitElement } from 'lit';
import type { AnyEventObject } from 'xstate';
import type { Status } from '../../core/chart.js';
import { openRecord, recordOf } from '../../core/record.js';
import type { Attempt, GameError, Refusal } from '../../core/result.js';
import type { SaveFile } from '../../core/save-file.js';
import type { GameTypes, KeyOf, Kit, MatchOf } from '../kit.js';
import { LanguageWatcher } from '../language.js';
import { refuse } from '../reasons.js';
import { createTranslator, type Messages, type Translator } from '../translate.js';
import { Herald } from './herald.js';
import { Keeper } from './keeper.js';
import { MachineController, type Step } from './machine-controller.js';
import { Presence } from './presence.js';
import { isDaily, seedFor } from './seeds.js';
import { Settings } from './settings.js';
import { Store } from './storage.js';

export const isOver = (status: Status): boolean => status === 'won' || status === 'lost';

export class Session<T extends GameTypes> {
  readonly host: LitElement;
  readonly kit: Kit<T>;
  readonly settings: Settings<T['settings']>;
  readonly machine: MachineController<T>;
  readonly presence: Presence;
  readonly store: Store;
  messages: Messages | null = null;
  /** An error that the player should see. */
  notice: GameError | null = null;
  /** Whether the game came from `record` and nobody has played on. */
  isExhibit = false;

  readonly #herald: Herald;
  readonly #languageWatcher: LanguageWatcher;
  readonly #listeners: ((step: Step<T>) => void)[] = [];
  #keeper?: Keeper<{ match: MatchOf<T> }>;
  #translator?: { language: string; messages: Messages | null; t: Translator<KeyOf<T>> };
  #preparedSeed?: string;
  #clash?: GameError;
  #shouldAutostart = false;

  constructor(host: LitElement, kit: Kit<T>) {
    this.host = host;
    this.kit = kit;
    this.settings = new Settings(kit.settings, () => host.requestUpdate());
    this.machine = new MachineController<T>(host, kit.machine, (step) => this.#onStep(step));
    this.presence = new Presence(host);
    this.store = new Store(kit.rulebook.name, (error) => this.fail(error));
    this.#herald = new Herald(host);
    this.#languageWatcher = new LanguageWatcher(host);
  }

  get status(): Status {
    return this.machine.status;
  }

  get match(): MatchOf<T> {
    return this.machine.match;
  }

  /** Whether another tab has stored newer progress under the same key. */
  get isStale(): boolean {
    return !!this.#keeper?.isStale;
  }

  /** The translator for the element's language at this moment. */
  get t(): Translator<KeyOf<T>> {
    const { messages } = this;
    const { language } = this.#languageWatcher;
    if (this.#translator?.language !== language || this.#translator.messages !== messages) {
      const t = createTranslator(this.kit.phrases, language, messages);
      this.#translator = { language, messages, t };
    }
    return this.#translator.t;
  }

  listen(listener: (step: Step<T>) => void): void {
    this.#listeners.push(listener);
  }

  /** Acts on the settings changed since the last call. It runs before each drawing and each call. */
  sync(): this {
    const { isGiven } = this.settings;
    const { changed, errors } = this.settings.takeChanges();
    const { persist, record, autostart } = this.settings.values;
    const hasChanged = (...names: string[]): boolean => names.some((n) => changed.includes(n));
    const isDue = this.#preparedSeed === undefined || hasChanged('seed', ...this.kit.gameSettings);

    // The page hears nothing until every change has been acted on.
    this.#herald.holding(() => {
      for (const error of errors) this.#herald.warn(error);
      const stored = hasChanged('persist') ? this.#openKeeper(persist) : undefined;
      if (isDue || (hasChanged('record') && !record && this.isExhibit)) this.prepare();
      const configuration = changed[0] && this.kit.configuration?.(this.settings.values);
      if (configuration) this.machine.send(configuration);
      if (stored) this.#resume(stored.match);
      else if (hasChanged('record') && record) this.#load(record, true);
      else if (hasChanged('persist')) this.#keep();

      // A player who is filling in the set-up form has not finished with the first field.
      if ((isDue && isGiven) || hasChanged('autostart')) this.#shouldAutostart = autostart;
      if (this.#shouldAutostart && this.host.isConnected) {
        this.#shouldAutostart = false;
        if (this.status === 'idle') this.start();
      }
    });
    // A listener may have changed more, and Lit ignores a request to draw while it is drawing.
    return this.settings.isGiven ? this.sync() : this;
  }

  /** Lays out a new game. A `round` above 0 draws another game from the same seed. */
  prepare(round = 0): void {
    const { values } = this.settings;
    const seed = seedFor(values.seed);
    this.#preparedSeed = seed;
    // Settings that clash are one mistake, however many games are played under them.
    const known = this.#clash?.message;
    let clash: GameError | undefined;
    const match = this.kit.newMatch(values, round ? `${seed}+${round}` : seed, (error) => {
      clash = error;
    });
    this.#clash = clash;
    this.machine.send({ type: 'prepare', match });
    if (clash && clash.message !== known) this.#herald.warn(clash);
  }

  start(): void {
    const { seed } = this.settings.values;
    const isYesterdays = isDaily(seed) && seedFor(seed) !== this.#preparedSeed;
    if (isOver(this.status) || (this.status === 'idle' && isYesterdays)) this.prepare();
    this.machine.send({ type: 'start' });
  }

  reset(): void {
    this.#keeper?.keep(null);
    this.prepare();
  }

  quit(): void {
    this.reset();
    this.#herald.fire('game-quit');
  }

  /** Sends an event that the statechart may refuse, and says why in the element's language. */
  request(event: AnyEventObject): Attempt {
    const result = this.machine.send(event);
    return result.ok ? result : this.translated(result);
  }

  translated({ error }: Refusal): Refusal {
    return { ok: false, error: { ...error, message: this.t.error(error) } };
  }

  save(): string {
    return JSON.stringify(recordOf(this.kit.rulebook, this.match));
  }

  load(file: SaveFile): Attempt {
    return this.#load(file, false);
  }

  /** Answers the question that a stale tab asks. */
  settleStale(choice: 'load' | 'keep'): void {
    const stored = this.#keeper?.catchUp();
    if (stored && choice === 'load') this.#take(stored.match);
    else this.#keep();
    this.host.requestUpdate();
  }

  /** Tells both the player and the page of an error. */
  fail(error: GameError): void {
    this.notice = error;
    this.host.requestUpdate();
    this.#herald.fire('game-error', this.translated({ ok: false, error }).error);
  }

  #load(file: SaveFile, isExhibit: boolean): Attempt {
    const opened = openRecord(this.kit.rulebook, file);
    if (opened.ok) {
      this.#take(opened.match, isExhibit);
      return { ok: true };
    }
    if (isExhibit) console.warn(`<${this.host.localName}> "record": ${opened.error.message}`);
    this.fail(opened.error);
    return this.translated(opened);
  }

  #take(match: MatchOf<T>, isExhibit = false): void {
    this.isExhibit = isExhibit;
    if (this.notice?.code.startsWith('storage') === false) this.notice = null;
    this.settings.adopt(this.kit.settingsOf(match.options, this.settings.values));
    this.machine.send({ type: 'load', match });
  }

  /** Takes up the stored game, unless it is an earlier day's and finished: today's is then due. */
  #resume(match: MatchOf<T>): void {
    const { seed } = this.settings.values;
    this.#take(match);
    if (isDaily(seed) && isOver(this.status) && !match.seed.startsWith(seedFor(seed))) this.reset();
  }

  #openKeeper(key: string | null): { match: MatchOf<T> } | undefined {
    const parse = (text: string): Attempt<{ match: MatchOf<T> }> =>
      openRecord(this.kit.rulebook, text);
    this.#keeper = key ? new Keeper(this.store, key, parse) : undefined;
    const { content, skipped } = this.#keeper?.slot ?? {};
    if (skipped && !content) this.fail(refuse('storage-unreadable', {}, skipped).error);
    return content;
  }

  #keep(): void {
    if (this.status === 'idle' || this.isExhibit) return;
    this.#keeper?.keep(this.save());
    if (this.isStale && this.status === 'running') this.machine.send({ type: 'pause' });
  }

  #onStep(step: Step<T>): void {
    const { cause, from, to, played, match } = step;
    if (played[0] || ['prepare', 'resume', 'undo', 'redo'].includes(cause)) this.isExhibit = false;
    if (to === 'running' && from !== 'running') this.presence.check();

    const herald = this.#herald;
    herald.holding(() => {
      if (cause === 'start' && from === 'idle') {
        herald.fire('game-start', { options: structuredClone(match.options) });
      }
      for (const one of played) herald.fire('game-action', this.kit.actionDetail(one));
      if (played[0] && isOver(to)) {
        herald.fire('game-end', { status: to, ...this.kit.endDetail(match.game) });
      }
      for (const listener of this.#listeners) listener(step);
      this.#keep();
    });
  }
}
