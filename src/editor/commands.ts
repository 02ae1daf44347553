// What the toolbar offers, read from the chart.
import type { SnapshotFrom } from 'xstate';
import type { Command } from '../widget/view/controls.js';
import { ICONS } from '../widget/view/icons.js';
import type { editorMachine } from './machine.js';
import type { EditorEvent } from './setup.js';
import type { T } from './texts.js';
import { EDITOR_ICONS } from './view/icons.js';

/** On a phone, the squares of a board this large are smaller than a fingertip. */
export const ZOOMS_FROM = 9;

export function commandsOf(
  t: T,
  snapshot: SnapshotFrom<typeof editorMachine>,
  size: number,
  send: (event: EditorEvent) => void,
): { tools: Command[]; toggle: Command } {
  const command = (event: EditorEvent, label: string, icon: string): Command => ({
    name: event.type,
    label,
    icon,
    disabled: !snapshot.can(event),
    run: () => send(event),
  });
  const isPlaying = snapshot.matches({ mode: 'playing' });
  const zoom = {
    ...command({ type: 'zoom' }, t('editor.zoom'), EDITOR_ICONS.zoom),
    pressed: snapshot.matches({ board: 'zoomed' }),
  };
  return {
    tools: [
      command({ type: 'undo' }, t('undo'), ICONS.undo),
      command({ type: 'redo' }, t('redo'), ICONS.redo),
      {
        ...command({ type: 'shuffle', seed: '' }, t('editor.shuffle'), EDITOR_ICONS.dice),
        run: () => send({ type: 'shuffle', seed: String(Math.random()) }),
      },
      command({ type: 'clear' }, t('editor.clear'), EDITOR_ICONS.bin),
      ...(size < ZOOMS_FROM ? [] : [zoom]),
    ],
    toggle: isPlaying
      ? command({ type: 'edit' }, t('editor.edit'), EDITOR_ICONS.pencil)
      : command({ type: 'play' }, t('editor.play'), ICONS.play),
  };
}
