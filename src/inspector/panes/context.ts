// A context holds whole boards and every action so far, so a branch is rendered only while open.
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Say } from '../phrases.js';
import type { Step } from '../recorder.js';
import { isBranch, isShortList, listChanges, preview, type Change } from '../values.js';

const CHANGES_LISTED = 12;

export interface ContextView {
  step: Step;
  /** The dotted paths of the open branches. */
  opened: ReadonlySet<string>;
  setOpen(path: string, open: boolean): void;
}

function renderChange({ path, before, after }: Change, say: Say): TemplateResult {
  const show = (value: unknown): unknown =>
    value === undefined ? html`<i>${say('absent')}</i>` : preview(value, 32);
  return html`<li>
    <b>${path.join('.')}</b> <del>${show(before)}</del> → <ins>${show(after)}</ins>
  </li>`;
}

function renderChanges(changes: Change[], view: ContextView, say: Say): TemplateResult {
  if (changes.length === 0)
    return html`<p>${view.step.event ? say('noChanges') : say('noEvent')}</p>`;
  const others = changes.length - CHANGES_LISTED;
  return html`
    <ul>
      ${changes.slice(0, CHANGES_LISTED).map((change) => renderChange(change, say))}
    </ul>
    ${others > 0 ? html`<p>${say('moreChanges', { count: others })}</p>` : nothing}
  `;
}

/** `changes` are those within `branch`, whose own path is `parents`. */
function renderBranch(
  branch: Record<string, unknown>,
  parents: string[],
  changes: Change[],
  view: ContextView,
): TemplateResult {
  const renderEntry = ([key, value]: [string, unknown]): TemplateResult => {
    const path = [...parents, key];
    const id = path.join('.');
    const inner = changes.filter((change) => (change.path[parents.length] ?? key) === key);
    const name = inner.length > 0 ? html`<mark>${key}</mark>` : html`<b>${key}</b>`;
    if (!isBranch(value) || isShortList(value)) {
      return html`<li class="value" data-path=${id}>${name} ${preview(value, 200)}</li>`;
    }
    const isOpen = view.opened.has(id);
    const onToggle = ({ target }: Event): void =>
      view.setOpen(id, (target as HTMLDetailsElement).open);
    return html`<li data-path=${id}>
      <details ?open=${isOpen} @toggle=${onToggle}>
        <summary>${name} ${isOpen ? nothing : preview(value)}</summary>
        ${isOpen ? renderBranch(value, path, inner, view) : nothing}
      </details>
    </li>`;
  };
  return html`<ul>
    ${repeat(Object.entries(branch), ([key]) => key, renderEntry)}
  </ul>`;
}

export function renderContext(view: ContextView, say: Say): TemplateResult {
  const { context, contextBefore } = view.step;
  const changes = listChanges(contextBefore, context);
  return html`
    <div class="pane">
      <div class="heading"><span id="changes">${say('changes')}</span></div>
      <div class="changes" part="changes" role="group" tabindex="0" aria-labelledby="changes">
        ${renderChanges(changes, view, say)}
      </div>
    </div>
    <div class="pane">
      <div class="heading"><span id="context">${say('context')}</span></div>
      <div class="tree" part="context" role="group" tabindex="0" aria-labelledby="context">
        ${isBranch(context) ? renderBranch(context, [], changes, view) : nothing}
      </div>
    </div>
  `;
}
