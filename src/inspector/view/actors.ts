// The tree of actors: a radio button for each statechart, followed by the functions that it runs.
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { AnyActorRef } from 'xstate';
import type { ActorNode } from '../actors.js';
import type { Ask } from '../machine.js';
import type { Say } from '../phrases.js';

export function renderActors(
  tree: ActorNode,
  picked: AnyActorRef,
  ask: Ask,
  say: Say,
): TemplateResult {
  const renderFunction = ({ name }: ActorNode): TemplateResult =>
    html`<span class="function" title=${say('noStates')}>${name}</span> `;

  function renderChart({ actor, name, children }: ActorNode): TemplateResult {
    const charts = children.filter(({ snapshot }) => snapshot);
    const functions = children.filter(({ snapshot }) => !snapshot);
    return html`<div class="actor" role="group" aria-label=${name}>
      <label ?data-picked=${actor === picked}>
        <input
          type="radio"
          name="actor"
          value=${name}
          .checked=${actor === picked}
          @change=${() => ask({ type: 'pick', actor })}
        />${name}
      </label>
      <span class="functions">${functions.map(renderFunction)}</span>
      ${repeat(charts, (child) => child.actor, renderChart)}
    </div>`;
  }

  return html`<div class="pane">
    <div class="heading"><span id="actors">${say('actors')}</span></div>
    <div class="actors" part="actors" role="radiogroup" aria-labelledby="actors">
      ${renderChart(tree)}
    </div>
  </div>`;
}
