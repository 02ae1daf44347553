// What a machine's definition says, in the notation of statecharts: event [guard] / actions.
import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { eventName, statePath, transitionId } from '../../src/inspector/chart/names.js';
import type { Note, Phrase } from '../../src/inspector/chart/types.js';

export type Wording = Pick<Note, 'lines' | 'transition'>;

/** Guards, actions and actors are named through `setup()`; anything else has no name to draw. */
function nameOf(reference: unknown, node: AnyStateNode): string {
  if (typeof reference === 'string') return reference;
  if (typeof reference === 'object' && reference && 'type' in reference) return `${reference.type}`;
  throw new Error(`${node.id} has an inline guard, action or actor. Name it in setup().`);
}

const listActions = (actions: readonly unknown[], node: AnyStateNode): Phrase[] =>
  actions.map((action, index) => ({
    kind: 'action',
    text: `${index === 0 ? '/ ' : ''}${nameOf(action, node)}${index < actions.length - 1 ? ',' : ''}`,
  }));

export const transitionsOf = (node: AnyStateNode): AnyTransitionDefinition[] => [
  ...[...node.transitions.values()].flat(),
  ...(node.always ?? []),
];

/** The sibling that a transition leads to. Any other would need an arrow across a state's border. */
export function siblingTarget({ source, target }: AnyTransitionDefinition): AnyStateNode | null {
  const isSibling =
    target?.length === 1 && target[0] !== source && target[0].parent === source.parent;
  return isSibling ? target[0] : null;
}

export function describeTransition(transition: AnyTransitionDefinition): Phrase[] {
  const { source, eventType, guard, target = [], actions } = transition;
  const name = eventName(eventType);
  const phrases: Phrase[] = [{ kind: name === eventType ? 'event' : 'keyword', text: name }];
  const first = transitionsOf(source).find((rival) => rival.eventType === eventType);
  if (guard) phrases.push({ kind: 'guard', text: `[${nameOf(guard, source)}]` });
  else if (first !== transition) phrases.push({ kind: 'guard', text: '[else]' });
  if (!siblingTarget(transition)) {
    for (const node of target) {
      const isInside = node.id.startsWith(`${source.id}.`);
      const path = isInside ? node.id.slice(source.id.length + 1) : statePath(node);
      phrases.push({ kind: 'target', text: `→ ${path}` });
    }
  }
  return [...phrases, ...listActions(actions, source)];
}

const lengthOf = (phrases: Phrase[]): number => phrases.map(({ text }) => text).join(' ').length;

export const longestLine = (lines: Phrase[][]): number => Math.max(...lines.map(lengthOf));

/** Breaks between phrases, so that no line passes `letters` unless one phrase does. */
export function wrap(phrases: Phrase[], letters: number): Phrase[][] {
  const lines: Phrase[][] = [];
  for (const phrase of phrases) {
    const line = lines.at(-1);
    if (line && lengthOf([...line, phrase]) <= letters) line.push(phrase);
    else lines.push([phrase]);
  }
  return lines;
}

/** Everything that is written inside a state. */
export function describeState(node: AnyStateNode, letters: number): Wording[] {
  // `node.entry` also holds the timers that XState adds for `after`.
  const onBorder = (['entry', 'exit'] as const).flatMap((text): Phrase[][] => {
    const actions = listActions([node.config[text] ?? []].flat(), node);
    return actions.length > 0 ? [[{ kind: 'keyword', text }, ...actions]] : [];
  });
  const invoked = node.invoke.map(({ src }): Phrase[] => [
    { kind: 'keyword', text: 'invoke' },
    { kind: 'actor', text: nameOf(src, node) },
  ]);
  const listed = transitionsOf(node).filter((transition) => !siblingTarget(transition));
  return [
    ...[...onBorder, ...invoked].map((phrases) => ({ lines: wrap(phrases, letters) })),
    ...listed.map((transition) => ({
      transition: transitionId(transition),
      lines: wrap(describeTransition(transition), letters),
    })),
  ];
}
