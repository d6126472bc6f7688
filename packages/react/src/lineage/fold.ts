import type { GraphArtifact, Side } from './graph.ts';
import { type Branch, type Tree, wayToCentre } from './tree.ts';

/** How many of a fan show at first, and how many more at each unfolding. */
export const FAN = 6;
export const FAN_STEP = 20;

interface Shown {
  id: string;
  /** Which side of its anchor it is on. */
  side: Side;
  items: Item[];
}

export interface ArtifactItem extends Shown {
  kind: 'artifact';
  branch: Branch;
  /** It fails the filter, and shows only as the way to something that passes. */
  faded: boolean;
}

export interface FoldItem extends Shown {
  kind: 'fold';
  anchorId: string;
  folded: Branch[];
}

export type Item = ArtifactItem | FoldItem;

export interface FoldOptions {
  matches: (artifact: GraphArtifact) => boolean;
  /** How many of a fan to show, by the id of its fold. */
  fanSize: (foldId: string) => number;
  /** Never hidden. */
  pinned: string[];
}

export const foldId = (anchorId: string, side: Side): string => `${side}.${anchorId}`;

function withTheirWays(branches: (Branch | undefined)[]): Set<Branch> {
  const found = new Set<Branch>();
  for (const branch of branches) {
    if (branch && !found.has(branch)) for (const step of wayToCentre(branch)) found.add(step);
  }
  return found;
}

/** What is on show of a tree, after the filter and with its big fans folded. */
export function foldTree(tree: Tree, root: Branch, options: FoldOptions): { root: ArtifactItem; filteredOut: number } {
  const pinned = withTheirWays([root, ...options.pinned.map((id) => tree.get(id))]);
  const kept = withTheirWays([...pinned, ...[...tree.values()].filter(({ node }) => options.matches(node.artifact))]);

  function fan(anchor: Branch, side: Side): Item[] {
    const all = anchor.branches.filter((branch) => branch.stem?.side === side && kept.has(branch));
    const id = foldId(anchor.id, side);
    // A fold takes a row itself, so it is not worth having for one or two nodes.
    const size = options.fanSize(id) + 2 >= all.length ? all.length : options.fanSize(id);
    const items = all.filter((branch, i) => i < size || pinned.has(branch)).map(show);
    const folded = all.filter((branch, i) => i >= size && !pinned.has(branch));
    return folded.length ? [...items, { kind: 'fold', id, side, anchorId: anchor.id, folded, items: [] }] : items;
  }

  function show(branch: Branch): ArtifactItem {
    return {
      kind: 'artifact',
      id: branch.id,
      side: branch.stem?.side ?? 'down',
      branch,
      faded: !options.matches(branch.node.artifact),
      items: [...fan(branch, 'up'), ...fan(branch, 'down')],
    };
  }
  return { root: show(root), filteredOut: tree.size - kept.size };
}
