// `for` works as it does on a label: it names an element of the same document or shadow root. That
// element may be added, replaced, renamed or defined at any time, so the search is kept up.
import type { AnyActor } from 'xstate';

export type Problem = 'noName' | 'notFound' | 'noActor';

function actorOf(element: Element): AnyActor | null {
  const { actor } = element as { actor?: Partial<AnyActor> };
  return actor?.system && actor.getSnapshot?.()?.machine ? (actor as AnyActor) : null;
}

/** A wait for a definition cannot be cancelled, so it must not keep its callback alive. */
function whenDefined(tag: string, callback: WeakRef<() => void>): void {
  customElements.whenDefined(tag).then(
    () => callback.deref()?.(),
    // A built-in element such as <div> will never be defined.
    () => {},
  );
}

/** Reports the actor, or why there is none: at once, then at each change. Returns its clean-up. */
export function watchTarget(
  root: Document | ShadowRoot,
  id: string,
  onChange: (found: AnyActor | Problem) => void,
): () => void {
  const awaitedTags = new Set<string>();
  let reported: AnyActor | Problem | undefined;
  let watching = true;

  const search = (): void => {
    if (!watching) return;
    const element = root.getElementById(id);
    const found = element ? (actorOf(element) ?? 'noActor') : id ? 'notFound' : 'noName';
    if (element && found === 'noActor' && !awaitedTags.has(element.localName)) {
      awaitedTags.add(element.localName);
      whenDefined(element.localName, new WeakRef(search));
    }
    if (found !== reported) onChange((reported = found));
  };

  const observer = new MutationObserver(search);
  observer.observe(root, { childList: true, subtree: true, attributeFilter: ['id'] });
  search();
  return () => {
    watching = false;
    observer.disconnect();
  };
}
