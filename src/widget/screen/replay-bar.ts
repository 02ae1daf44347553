import { html, type TemplateResult } from 'lit';
import type { GameTypes } from '../kit.js';
import type { SharedKey } from '../../locales/en.js';
import type { Replay } from '../session/replay.js';
import type { Translator } from '../translate.js';
import { tool, valueOf, type Command } from './controls.js';
import { ICONS } from './icons.js';

export function replayBar<T extends GameTypes>(
  t: Translator<SharedKey>,
  replay: Replay<T>,
  close: () => void,
): TemplateResult {
  const { count, total, isPlaying } = replay;
  const step = (way: 'back' | 'forward', to: number): Command => ({
    name: `replay-${way}`,
    label: t(`replay.${way}`),
    icon: ICONS[way],
    disabled: to < 0 || to > total,
    run: () => replay.seek(to),
  });
  return html`<div class="replay" part="replay-bar" role="group" aria-label=${t('replay')}>
    ${tool({
      name: 'replay-watch',
      label: t(isPlaying ? 'pause' : 'replay.watch'),
      icon: isPlaying ? ICONS.pause : ICONS.play,
      run: () => (isPlaying ? replay.stop() : replay.watch()),
    })}
    ${tool(step('back', count - 1))}
    <input
      type="range"
      aria-label=${t('replay')}
      max=${total}
      .value=${String(count)}
      @input=${(event: Event) => replay.seek(Number(valueOf(event)))}
    />
    ${tool(step('forward', count + 1))}
    ${tool({ name: 'replay-close', label: t('close'), icon: ICONS.close, run: close })}
  </div>`;
}
