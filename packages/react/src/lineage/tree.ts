import { BASES, STAGES } from './artifact.ts';
import { type Edge, farEnd, type Graph, type GraphNode, type Side } from './graph.ts';

/** A node in the tree that spans the graph from its centre. The other edges are drawn on top. */
export interface Branch {
  id: string;
  node: GraphNode;
  /** What it hangs from, on which side of that, and by which edge. Null for the centre. */
  stem: { from: Branch; side: Side; edge: Edge } | null;
  branches: Branch[];
}

export type Tree = Map<string, Branch>;

const STRENGTHS = Object.keys(BASES);
const weakness = (edge: Edge | undefined): number => (edge ? STRENGTHS.indexOf(edge.basis) : 0);

/**
 * Downstream, requests come last: a requirement's design goes before them, and a goal's files before its follow-ups.
 * Upstream, an accepted plan stands for its goal, and takes its turn among the other goals.
 */
function stage({ node: { artifact }, stem }: Branch): number {
  if (stem?.side === 'up' && artifact.path === null) return STAGES.indexOf('REQUEST');
  return stem?.side === 'down' && artifact.type === 'REQUEST' ? STAGES.length : STAGES.indexOf(artifact.type);
}

/** What a node adds to the length of a way. As in a chain, a design outweighs the request and plan that followed it. */
const weight = ({ artifact }: GraphNode): number => (artifact.path === null ? 1 : 10);

const compare = (a: string | null, b: string | null): number =>
  Number((a ?? '') > (b ?? '')) - Number((a ?? '') < (b ?? ''));

/** By stage and strength. Then files and their parts as they lie, and requests newest first. */
function readingOrder(a: Branch, b: Branch): number {
  const [one, other] = [a.node.artifact, b.node.artifact];
  return (
    stage(a) - stage(b) ||
    weakness(a.stem?.edge) - weakness(b.stem?.edge) ||
    compare(one.path, other.path) ||
    (one.line ?? 0) - (other.line ?? 0) ||
    compare(other.touchedAt, one.touchedAt)
  );
}

/** The nodes to one side of the root, each before all that it leads to, except round a cycle. */
function flowOrder(graph: Graph, rootId: string, side: Side, taken: Tree): string[] {
  const finished: string[] = [];
  const seen = new Set([rootId]);
  const stack = [{ id: rootId, next: 0 }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const edge = graph.get(top.id)?.edges[side][top.next++];
    if (!edge) {
      finished.push(top.id);
      stack.pop();
      continue;
    }
    const id = farEnd(edge, side);
    if (!seen.has(id) && !taken.has(id)) stack.push({ id, next: 0 });
    seen.add(id);
  }
  return finished.reverse();
}

/** Hangs each node by its longest way from the root, so that a design stands between a requirement and its code. */
function growSide(graph: Graph, tree: Tree, rootId: string, side: Side): void {
  const back = side === 'up' ? 'down' : 'up';
  const depths = new Map([[rootId, 0]]);
  for (const id of flowOrder(graph, rootId, side, tree).slice(1)) {
    const node = graph.get(id);
    let best: { from: Branch; edge: Edge; depth: number } | undefined;
    for (const edge of node?.edges[back] ?? []) {
      const from = tree.get(farEnd(edge, back));
      const depth = from && depths.get(from.id);
      if (!from || depth === undefined) continue;
      const gain = best
        ? depth - best.depth || stage(best.from) - stage(from) || weakness(best.edge) - weakness(edge)
        : 1;
      if (gain > 0) best = { from, edge, depth };
    }
    if (!node || !best) continue;
    depths.set(id, best.depth + weight(node));
    hang(tree, node, { from: best.from, side, edge: best.edge });
  }
}

function hang(tree: Tree, node: GraphNode, stem: Branch['stem']): void {
  const branch = { id: node.artifact.id, node, stem, branches: [] };
  tree.set(branch.id, branch);
  stem?.from.branches.push(branch);
}

export function spanTree(graph: Graph, rootId: string): Tree {
  const tree: Tree = new Map();
  const root = graph.get(rootId);
  if (!root) return tree;
  hang(tree, root, null);
  growSide(graph, tree, rootId, 'down');
  growSide(graph, tree, rootId, 'up');

  // What is left came from expanding against the flow, such as a test's other parents.
  for (const from of tree.values()) {
    for (const side of ['up', 'down'] as const) {
      for (const edge of from.node.edges[side]) {
        const node = graph.get(farEnd(edge, side));
        if (node && !tree.has(node.artifact.id)) hang(tree, node, { from, side, edge });
      }
    }
  }
  for (const { branches } of tree.values()) {
    branches.sort(readingOrder);
  }
  return tree;
}

/** A branch, then each one that it hangs from, up to the centre. */
export function wayToCentre(branch: Branch | undefined): Branch[] {
  const way: Branch[] = [];
  for (let at = branch; at; at = at.stem?.from) way.push(at);
  return way;
}
