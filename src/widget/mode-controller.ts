// All that an element knows of the modes before it has fetched them: the ways in, and the wait.
import {
  html,
  nothing,
  type CSSResult,
  type LitElement,
  type ReactiveController,
  type TemplateResult,
} from 'lit';
import type { CommandSources } from './commands.js';
import type { Announcer } from './effects/announcer.js';
import { refuse } from './reasons.js';
import { hasOwnDaily } from './shell/daily.js';
import type { ModeKit, ShellEvent } from './shell/types.js';
import type { Command } from './view/controls.js';
import type { Dialog } from './view/dialog.js';
import { ICONS } from './view/icons.js';

/** What a mode changes on the screen. */
export interface ModeParts {
  /** In place of the start screen. */
  cover: TemplateResult | null;
  /** In place of the line that says what to do. */
  status: string | null;
  /** In place of what stands over the board, where that would only distract. */
  heading: string | null;
  /** For the end screen, under the verdict. */
  footnote: unknown;
  /** What the end screen offers, given what the game would. */
  atEnd(choices: Command[]): Command[];
  tools(tools: Command[]): Command[];
  ending(ending: TemplateResult | null): TemplateResult | null;
}

/** What a screen reader should have been told of the mode by now. Each is said when it changes. */
export interface Narration {
  /** It comes before the game's own news. */
  lead?: string;
  /** What to do next. It comes after them, and again in each new `place`. */
  cue?: string;
  place?: string;
}

export interface ModeScreens {
  styles: CSSResult;
  parts(sources: CommandSources): ModeParts;
  overview(sources: CommandSources): Dialog;
  narration(sources: CommandSources): Narration;
  /** Points at things, once they are drawn. */
  finish(sources: CommandSources, root: ParentNode): void;
}

export interface Modes {
  kit: ModeKit;
  screens: ModeScreens;
}

export const NO_PARTS: ModeParts = {
  cover: null,
  status: null,
  heading: null,
  footnote: nothing,
  atEnd: (choices) => choices,
  tools: (tools) => tools,
  ending: (ending) => ending,
};

/** The tutorial, the levels, the daily and a room, as far as the page allows them. */
export function waysIn({ t, shell, send, invite }: CommandSources): Command[] {
  if (shell.matches({ source: 'room' })) return [];
  const { settings, pageSettings, day, linkedPack } = shell.context;
  const isInMode = shell.matches({ source: 'mode' });
  const hasLevels = !!settings.levels && settings.levels !== 'tutorial';
  const ownDaily = hasOwnDaily(settings);
  const isOpen = settings.controls === 'full';
  const pack =
    linkedPack?.pack ?? (typeof pageSettings.levels === 'string' ? null : pageSettings.levels);
  const overview = { type: 'overview' } as const;

  const way = (name: 'tutorial' | 'levels' | 'daily', ...events: ShellEvent[]): Command => ({
    name: `mode mode-${name}`,
    label: t(`mode.${name}`),
    icon: ICONS[name],
    run: () => events.forEach(send),
  });
  const levels = hasLevels
    ? way('levels', overview)
    : isOpen && way('levels', { type: 'mode.open', levels: pack ?? 'campaign' }, overview);
  const daily =
    day || (ownDaily && !isInMode)
      ? way('daily', overview)
      : isOpen && way('daily', { type: ownDaily ? 'mode.leave' : 'mode.open' });
  const tutorial = isOpen && way('tutorial', { type: 'mode.open', levels: 'tutorial' });
  const friend = isOpen &&
    invite && { name: 'mode invite', label: t('invite'), icon: ICONS.friends, run: invite };
  return [tutorial, levels, daily, friend].filter((command) => !!command);
}

/** The way back to the player's own game. A locked page keeps the player to its levels. */
export function wayOut({ t, shell, send }: CommandSources): Command[] {
  const { settings, setAside, day } = shell.context;
  if (!shell.matches({ source: 'mode' }) || (settings.controls !== 'full' && !day)) return [];
  const label = t(setAside ? 'mode.back' : 'mode.leave');
  return [{ name: 'leave-mode', label, icon: ICONS.back, run: () => send({ type: 'mode.leave' }) }];
}

interface Host {
  sources(): CommandSources;
  addStyles(styles: CSSResult): void;
  announcer: Announcer;
}

export class ModeController implements ReactiveController {
  readonly #element: LitElement;
  readonly #host: Host;
  #screens?: ModeScreens;
  #narration: Narration = {};

  constructor(element: LitElement, host: Host) {
    this.#element = element;
    this.#host = host;
    element.addController(this);
  }

  /** Keeps the screens of what has been fetched, and gives the chart its share. */
  take({ kit, screens }: Modes): ModeKit {
    this.#screens = screens;
    this.#host.addStyles(screens.styles);
    return kit;
  }

  get parts(): ModeParts {
    return this.#screens?.parts(this.#host.sources()) ?? NO_PARTS;
  }

  get dialog(): Dialog | null {
    const sources = this.#host.sources();
    const { t, shell, send } = sources;
    if (
      !shell.matches({ overlay: 'overview' }) &&
      !shell.matches({ source: { mode: 'waiting' } })
    ) {
      return null;
    }
    if (this.#screens && shell.matches({ kit: 'ready' })) return this.#screens.overview(sources);
    const close = { name: 'close', label: t('close'), run: () => send({ type: 'close' }) };
    if (!shell.matches({ kit: 'failed' })) return { title: t('mode.loading'), answers: [close] };
    const retry = {
      name: 'reload',
      label: t('mode.reload'),
      run: () => send({ type: 'kit.load' }),
    };
    const body = html`<p role="alert">${t.error(refuse('modes-not-loaded').error)}</p>`;
    return { title: t('mode.failed'), body, answers: [retry, close] };
  }

  hostUpdate(): void {
    const narration = this.#screens?.narration(this.#host.sources()) ?? {};
    const { lead = '', cue = '', place } = narration;
    const [told, { announcer }] = [this.#narration, this.#host];
    if (lead && lead !== told.lead) announcer.sayFirst(lead);
    if (cue && (cue !== told.cue || place !== told.place || lead !== told.lead)) announcer.say(cue);
    this.#narration = narration;
  }

  hostUpdated(): void {
    this.#screens?.finish(this.#host.sources(), this.#element.renderRoot);
  }
}
