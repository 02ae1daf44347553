import { html, nothing } from 'lit';
import type { GameTypes } from '../kit.js';
import type { Session } from '../session/session.js';
import { tool } from './controls.js';
import { ICONS } from './icons.js';

/** The error that the player should see, until it is dismissed. */
export function notice<T extends GameTypes>(session: Session<T>): unknown {
  const { t, host } = session;
  if (!session.notice) return nothing;
  const dismiss = (): void => {
    session.notice = null;
    host.requestUpdate();
  };
  return html`<div class="notice" part="notice">
    <p role="alert">${t.error(session.notice)}</p>
    ${tool({ name: 'close', label: t('close'), icon: ICONS.close, run: dismiss })}
  </div>`;
}
