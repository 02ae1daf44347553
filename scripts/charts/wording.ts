// What a machine's definition says, in the notation of statecharts: event [guard] / actions.
import type { AnyStateNode, AnyTransitionDefinition, StateValue } from 'xstate';
import { eventName, leafPaths, transitionId } from '../../src/inspector/chart/names.js';
import type { Phrase } from '../../src/inspector/chart/types.js';

/** One label, before it is broken into lines. */
export interface Wording {
  phrases: Phrase[];
  transition?: string;
}

/** What XState hangs on the functions that `assign`, `not`, `stateIn` and the like return. */
interface Reference {
  type?: string;
  params?: unknown;
  name?: string;
  guards?: unknown[];
  stateValue?: StateValue;
}

const UNNAMED = '…';

/** The name given in `setup()`, else the kind of a built-in action. */
function nameOf(reference: unknown): string {
  const { type, params }: Reference =
    typeof reference === 'string' ? { type: reference } : Object(reference);
  if (!type || type.startsWith('xstate.invoke.')) return UNNAMED;
  return type.replace(/^xstate\./, '') + (typeof params === 'string' ? `(${params})` : '');
}

function describeGuard(guard: unknown, isNested = false): string {
  const { name, guards, stateValue } = guard as Reference;
  if (stateValue) return `in ${leafPaths(stateValue).join(', ')}`;
  if (!guards) return nameOf(guard);
  const operands = guards.map((operand) => describeGuard(operand, true));
  if (name === 'not') return `not ${operands[0]}`;
  const text = operands.join(` ${name} `);
  return isNested ? `(${text})` : text;
}

const listActions = (actions: readonly unknown[]): Phrase[] =>
  actions.map((action, index) => ({
    kind: 'action',
    text: `${index === 0 ? '/ ' : ''}${nameOf(action)}${index < actions.length - 1 ? ',' : ''}`,
  }));

export const transitionsOf = (node: AnyStateNode): AnyTransitionDefinition[] => [
  ...[...node.transitions.values()].flat(),
  ...(node.always ?? []),
];

/** The sibling that a transition leads to. Any other would need an arrow across a state's border. */
export function siblingTarget({ source, target }: AnyTransitionDefinition): AnyStateNode | null {
  const isSibling =
    target?.length === 1 && target[0] !== source && target[0].parent === source.parent;
  return isSibling && source.parent?.type === 'compound' ? target[0] : null;
}

function describeTrigger(transition: AnyTransitionDefinition): Phrase[] {
  const { source, eventType, guard } = transition;
  const name = eventName(eventType);
  const event: Phrase = { kind: name === eventType ? 'event' : 'keyword', text: name };
  const first = transitionsOf(source).find((rival) => rival.eventType === eventType);
  if (!guard && first === transition) return [event];
  // A long condition may break before an operator.
  const parts = `[${guard ? describeGuard(guard) : 'else'}]`.split(/ (?=and |or )/);
  return [event, ...parts.map((text): Phrase => ({ kind: 'guard', text }))];
}

function describeTargets({ source, target = [] }: AnyTransitionDefinition): Phrase[] {
  return target.map((node) => {
    // A target is named from the innermost state that holds both it and the source.
    const shared = node.path.slice(0, -1).findIndex((name, depth) => name !== source.path[depth]);
    const path = node.path.slice(shared).join('.');
    return { kind: 'target', text: `→ ${path}` };
  });
}

export function describeTransition(transition: AnyTransitionDefinition): Wording {
  const targets = siblingTarget(transition) ? [] : describeTargets(transition);
  return {
    transition: transitionId(transition),
    phrases: [...describeTrigger(transition), ...targets, ...listActions(transition.actions)],
  };
}

/** Everything that is written inside a state. */
export function describeState(node: AnyStateNode): Wording[] {
  // `node.entry` also holds the timers that XState adds for `after`.
  const onBorder = (['entry', 'exit'] as const).flatMap((text): Wording[] => {
    const actions = listActions([node.config[text] ?? []].flat());
    return actions.length > 0 ? [{ phrases: [{ kind: 'keyword', text }, ...actions] }] : [];
  });
  const actors = node.invoke.map(({ src }, index): Phrase => ({
    kind: 'actor',
    text: nameOf(src) + (index < node.invoke.length - 1 ? ',' : ''),
  }));
  const invoked: Wording[] =
    actors.length > 0 ? [{ phrases: [{ kind: 'keyword', text: 'invoke' }, ...actors] }] : [];
  const listed = transitionsOf(node).filter((transition) => !siblingTarget(transition));
  return [...onBorder, ...invoked, ...listed.map(describeTransition)];
}
