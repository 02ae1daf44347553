// The tree of actors, as boxes within boxes. Those that have a statechart are radio buttons.
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { AnyActorRef } from 'xstate';
import type { ActorNode } from '../actors.js';
import type { Ask } from '../machine.js';
import type { Say } from '../phrases.js';

/** Actors that come and go are last, so that they never shift a button from under the pointer. */
const rank = ({ snapshot, actor }: ActorNode): number =>
  !snapshot ? 2 : invokesActors(actor) ? 1 : 0;

const invokesActors = (actor: AnyActorRef): boolean =>
  Object.keys(actor.getSnapshot().machine.implementations.actors).length > 0;

export function renderActors(
  tree: ActorNode,
  picked: AnyActorRef,
  ask: Ask,
  say: Say,
): TemplateResult {
  function renderNode({ actor, name, snapshot, children }: ActorNode): TemplateResult {
    if (!snapshot) return html`<span class="function" title=${say('noStates')}>${name}</span>`;
    const sorted = children.toSorted((a, b) => rank(a) - rank(b));
    return html`<div class="actor" role="group" aria-label=${children.length > 0 ? name : nothing}>
      <label>
        <input
          type="radio"
          name="actor"
          value=${name}
          .checked=${actor === picked}
          @change=${() => ask({ type: 'pick', actor })}
        />${name}
      </label>
      ${repeat(sorted, (child) => child.actor, renderNode)}
    </div>`;
  }
  return html`<div class="actors" part="actors" role="radiogroup" aria-labelledby="actors">
    <span class="caption" id="actors">${say('actors')}</span>${renderNode(tree)}
  </div>`;
}
