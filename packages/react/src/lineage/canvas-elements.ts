import { Position } from '@xyflow/react';
import type { Emphasis, ItemNode, LinkEdge } from './canvas-parts.tsx';
import { edgeId } from './graph.ts';
import { COLUMN, NODE, type Placed } from './layout.ts';

// Told each node's size and ends, React Flow can draw an edge to one that is out of sight and so was never measured.
const HANDLES: ItemNode['handles'] = [
  { type: 'target', position: Position.Left, x: 0, y: NODE.height / 2, width: 0, height: 0 },
  { type: 'source', position: Position.Right, x: NODE.width, y: NODE.height / 2, width: 0, height: 0 },
];

export function toNodes(placed: Placed[], emphasisOf: (id: string) => Emphasis): ItemNode[] {
  return placed.map(({ item, x, y }) => ({
    id: item.id,
    type: item.kind,
    position: { x, y },
    ...NODE,
    measured: NODE,
    handles: HANDLES,
    data: { item, emphasis: emphasisOf(item.id) },
  }));
}

/**
 * An edge that skips a column shows only when it is lit or touches the selection. Drawn all at once, those
 * would bury the tree: a requirement links to each file that its design does.
 */
export function toEdges(placed: Placed[], emphasisOf: (id: string) => Emphasis, selectedId: string): LinkEdge[] {
  const items = new Map(placed.map(({ item }) => [item.id, item]));
  const xs = new Map(placed.map(({ item, x }) => [item.id, x]));
  const edges: LinkEdge[] = [];
  const add = (source: string, target: string, data: NonNullable<LinkEdge['data']>) =>
    edges.push({ id: edgeId(source, target), type: 'link', source, target, data });

  for (const item of items.values()) {
    if (item.kind === 'fold') {
      const [source, target] = item.side === 'up' ? [item.id, item.anchorId] : [item.anchorId, item.id];
      add(source, target, { link: null, labelEnd: item.side, emphasis: undefined });
      continue;
    }
    for (const link of item.branch.node.edges.down) {
      const child = items.get(link.childId);
      if (child?.kind !== 'artifact') continue;
      const labelEnd = [item, child].find(({ branch }) => branch.stem?.edge === link)?.side ?? null;
      const emphasis = emphasisOf(edgeId(item.id, child.id));
      const touches = [item, child].some(({ id, branch }) => id === selectedId && branch.stem);
      const run = (xs.get(child.id) ?? 0) - (xs.get(item.id) ?? 0);
      // An edge within one column would loop across both its nodes.
      if (labelEnd || emphasis || (touches && run !== 0) || run === COLUMN) {
        add(item.id, child.id, { link, labelEnd, emphasis });
      }
    }
  }
  // Later edges are drawn on top.
  return edges.sort((a, b) => Number(!!a.data?.emphasis) - Number(!!b.data?.emphasis));
}
