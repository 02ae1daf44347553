// Which dialog each state of the shell shows.
import { html, type TemplateResult } from 'lit';
import { version } from '../../package.json';
import type { SharedKey } from '../locales/en.js';
import type { CommandSources } from './commands.js';
import type { ShellEvent } from './shell/types.js';
import type { Command } from './view/controls.js';
import type { Dialog } from './view/dialog.js';

export function dialogOf(
  { t, shell, send }: CommandSources,
  title: string,
  sheets: Record<'about' | 'options' | 'share', () => TemplateResult>,
): Dialog | null {
  const answer = (name: string, key: SharedKey, event: ShellEvent): Command => ({
    name,
    label: t(key),
    run: () => send(event),
  });
  const close = answer('close', 'close', { type: 'close' });

  if (shell.matches({ storage: { on: 'conflict' } })) {
    const answers = [
      answer('stale-load', 'stale.load', { type: 'takeTheirs' }),
      answer('stale-keep', 'stale.keep', { type: 'keepMine' }),
    ];
    return { title: t('stale'), answers };
  }
  if (shell.matches({ overlay: 'confirm' })) {
    const answers = [
      answer('cancel', 'discard.no', { type: 'close' }),
      answer('confirm', 'discard.yes', { type: 'confirm' }),
    ];
    return { title: t(shell.context.setAside ? 'discard.aside' : 'discard'), answers };
  }
  if (shell.matches({ overlay: 'about' })) {
    const body = html`${sheets.about()}
      <p class="aside">${t('credits', { version })}</p>`;
    return { title, body, answers: [close] };
  }
  if (shell.matches({ overlay: 'options' })) {
    return { title: t('options'), body: sheets.options(), answers: [close] };
  }
  if (shell.matches({ overlay: 'share' })) {
    return { title: t('share.link'), body: sheets.share(), answers: [close] };
  }
  if (shell.matches({ overlay: 'text' })) {
    const body = html`<p class="copy">${shell.context.text}</p>`;
    const isResult = shell.context.settings.shareUrl === null;
    return { title: t(isResult ? 'share' : 'share.by-hand'), body, answers: [close] };
  }
  return null;
}
