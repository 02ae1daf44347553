// Which templates show in which state of the chart.
import { html, nothing, type TemplateResult } from 'lit';
import type { SnapshotFrom } from 'xstate';
import type { Messages } from '../widget/translate.js';
import { commandsOf, ZOOMS_FROM } from './commands.js';
import type { editorMachine } from './machine.js';
import { mazeScene } from './maze/scene.js';
import { pondScene } from './pond/scene.js';
import type { Context, EditorEvent } from './setup.js';
import type { T } from './texts.js';
import { board } from './view/board.js';
import type { Painter } from './view/painter.js';
import { palette } from './view/palette.js';
import type { Scene } from './view/scene.js';
import { takeaway } from './view/takeaway.js';
import { toolbar } from './view/toolbar.js';
import { verdictBar } from './view/verdict.js';

const SCENES = { labyrinthe: mazeScene, grenouilloland: pondScene };

export interface ScreenProps {
  t: T;
  snapshot: SnapshotFrom<typeof editorMachine>;
  painter: Painter;
  /** What the game is given, when the position is played. */
  looks: { theme: string; lang: string; messages: Messages | null };
  send(event: EditorEvent): void;
}

export const sceneOf = (t: T, context: Context, send: ScreenProps['send']): Scene =>
  SCENES[context.game]({
    t,
    setup: context.history.setup,
    seat: context.seat,
    onSet: (name, value) => send({ type: 'set', name, value }),
    onSeat: (seat) => send({ type: 'pick', seat }),
  });

function workbench({ t, snapshot, painter, send }: ScreenProps, scene: Scene): TemplateResult {
  const { context } = snapshot;
  const brush = scene.brushes.find(({ name }) => name === context.brush) ?? scene.brushes[0];
  return html`${board({
      t,
      scene,
      brush,
      painter,
      isZoomed: scene.size >= ZOOMS_FROM && snapshot.matches({ board: 'zoomed' }),
      refusal: context.refusal?.of === 'edit' ? t.error(context.refusal.error) : null,
      onPaint: (spot, other) => send({ type: 'paint', spot, brush: other }),
    })}
    ${palette(t, scene, brush, (name) => send({ type: 'pick', brush: name }))}
    <div class="settings" role="group" aria-label=${t('options')}>${scene.fields}</div>`;
}

function clips({ t, snapshot, send }: ScreenProps, { tag }: Scene): TemplateResult {
  const { history, refusal, clip } = snapshot.context;
  const texts = { setup: history.setup, tag: `<${tag} setup="${history.setup}"></${tag}>` };
  return takeaway({
    t,
    texts,
    copied: snapshot.matches({ clipboard: 'copied' }) ? clip : null,
    faults: {
      ...(snapshot.matches({ clipboard: 'refused' }) && { [clip]: t('editor.copy.refused') }),
      ...(refusal?.of === 'text' && { setup: t.error(refusal.error) }),
    },
    onCopy: (one) => send({ type: 'copy', clip: one, text: texts[one] }),
    onLoad: (text) => send({ type: 'load', text, by: 'author' }),
  });
}

export function screen(props: ScreenProps): TemplateResult {
  const { t, snapshot, looks, send } = props;
  const { context } = snapshot;
  const scene = sceneOf(t, context, send);
  const { tools, toggle } = commandsOf(t, snapshot, scene.size, send);
  const isPlaying = snapshot.matches({ mode: 'playing' });
  const isSlow = snapshot.matches({ analysis: { searching: 'atLength' } });
  const isBusy = !snapshot.matches({ analysis: 'known' });
  return html`<div class="bench" data-game=${context.game} ?data-playing=${isPlaying}>
      ${toolbar(tools, toggle, isPlaying ? t('editor.playing') : null)}
      ${verdictBar(t, scene, isSlow ? null : context.verdict, isBusy)}
      ${isPlaying ? html`<div class="trial">${scene.play(looks)}</div>` : workbench(props, scene)}
      ${clips(props, scene)}
    </div>
    ${
      snapshot.matches({ storage: 'failed' })
        ? html`<p class="warning fault" part="notice">${t('error.storage-failed')}</p>`
        : nothing
    }`;
}
