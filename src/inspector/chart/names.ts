// The names that tie a running actor to its drawing. The layout script uses the same functions.
import type { AnyStateNode, AnyTransitionDefinition, StateValue } from 'xstate';

export const statePath = (node: AnyStateNode): string => node.path.join('.');

/** Such as `running.live:pause:0`. Eventless transitions have an empty event. */
export function transitionId(transition: AnyTransitionDefinition): string {
  const { source, eventType } = transition;
  const rivals = eventType ? source.transitions.get(eventType) : source.always;
  return `${statePath(source)}:${eventType}:${rivals?.indexOf(transition)}`;
}

/** The paths of the innermost active states. */
export const leafPaths = (value: StateValue): string[] =>
  typeof value === 'string'
    ? [value]
    : Object.entries(value).flatMap(([name, inner = {}]) => {
        const paths = leafPaths(inner);
        return paths.length > 0 ? paths.map((path) => `${name}.${path}`) : [name];
      });

export const isActive = (path: string, leaves: readonly string[]): boolean =>
  leaves.some((leaf) => leaf === path || leaf.startsWith(`${path}.`));

/** XState's own events as a statechart writes them: `after botPause`, `done`, `always`. */
export function eventName(type: string): string {
  if (type === '') return 'always';
  const [owner, kind, detail] = type.split('.');
  if (owner !== 'xstate') return type;
  return kind === 'after' ? `after ${detail}` : kind;
}
