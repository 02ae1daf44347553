// The actors of one XState system as a tree of values, so that a past moment can keep its own.
import { isMachineSnapshot, type AnyActorRef, type AnyMachineSnapshot } from 'xstate';

export interface ActorNode {
  actor: AnyActorRef;
  name: string;
  /** `null` for an actor that is a function, such as a clock. */
  snapshot: AnyMachineSnapshot | null;
  children: ActorNode[];
}

/** An actor that was given no id has one such as `x:3` or `0.labyrinthe.running`. */
export function nameOf(actor: AnyActorRef): string {
  const { id, src, systemId } = actor as AnyActorRef & { systemId?: string };
  if (systemId) return systemId;
  if (!/^(x:)?\d/.test(id)) return id;
  return typeof src === 'string' ? src : (actor.getSnapshot().machine?.id ?? id);
}

function readNode(actor: AnyActorRef): ActorNode {
  const current: unknown = actor.getSnapshot();
  const snapshot = isMachineSnapshot(current) ? current : null;
  const children = Object.values<AnyActorRef | undefined>(snapshot?.children ?? {});
  return {
    actor,
    name: nameOf(actor),
    snapshot,
    children: children.flatMap((child) => (child ? readNode(child) : [])),
  };
}

/** The whole tree to which `actor` belongs, as it is now. */
export const readTree = (actor: AnyActorRef): ActorNode =>
  actor._parent ? readTree(actor._parent) : readNode(actor);

export const listNodes = (tree: ActorNode): ActorNode[] => [
  tree,
  ...tree.children.flatMap(listNodes),
];

export const findNode = (tree: ActorNode, actor: AnyActorRef | null): ActorNode | undefined =>
  listNodes(tree).find((node) => node.actor === actor);
