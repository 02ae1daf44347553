// Puts the panes together, and hands each the few values that it draws.
import { html, nothing, type TemplateResult } from 'lit';
import type { AnyEventObject } from 'xstate';
import { leafPaths } from '../chart/names.js';
import { newStates } from '../log.js';
import type { Ask } from '../machine.js';
import type { Say } from '../phrases.js';
import type { Scene } from '../selectors.js';
import { listChanges } from '../values.js';
import { renderActors } from './actors.js';
import { renderBar } from './bar.js';
import { renderChanges } from './changes.js';
import { renderChart, renderZoom, type Lens } from './chart.js';
import { renderContext } from './context.js';
import { renderLog } from './log.js';
import { renderRegions } from './regions.js';
import { pointOutChoices, renderSend } from './send.js';

export function renderScene(
  scene: Scene,
  settings: Lens & { opened: readonly string[] },
  ask: Ask,
  say: Say,
): TemplateResult {
  const { tree, actor, name, snapshot, chart, entries, entry, isPast, offers, hidesTicks } = scene;
  const { viewport, opened } = settings;
  const states = leafPaths(snapshot.value);
  const isParallel = snapshot.machine.root.type === 'parallel';
  const entered = entry ? newStates(entry.before, entry.after) : [];
  const enabled = offers.flatMap(({ transitions }) => transitions);
  const marks = { states, taken: entry?.transitions ?? [], enabled };
  const position = { entries, entry, isPast };
  const changes = entry ? listChanges(entry.before.context, entry.after.context) : [];
  const send = (event: AnyEventObject): void => actor.send(event);

  function take(transition: string): void {
    const choices = offers.filter(({ transitions }) => transitions.includes(transition));
    if (choices.length === 1) send(choices[0].event);
    else pointOutChoices(viewport.window.value!.getRootNode() as ParentNode, transition);
  }

  return html`<div class="scene">
    <div class="summary">
      ${renderBar(isParallel ? [] : states, position, ask, say)}
      ${isParallel ? renderRegions(states, entered, (path) => viewport.goTo(path), say) : nothing}
    </div>
    ${
      chart
        ? [renderChart(chart, marks, viewport, take, say), renderZoom(settings, ask, say)]
        : html`<p class="problem">${say('noChart', { name: snapshot.machine.id })}</p>`
    }
    ${renderSend({ name, offers, isPast, send }, say)}
    <div class="panes">
      ${renderActors(tree, actor, ask, say)} ${renderLog(position, hidesTicks, ask, say)}
      ${renderChanges(entry, changes, say)}
      ${renderContext({ context: snapshot.context, changes, opened }, ask, say)}
    </div>
  </div>`;
}
