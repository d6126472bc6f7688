import { useMemo, useState } from 'react';
import { useNavigation } from '../location/navigation.ts';
import type { Artifact } from './artifact.ts';
import { type ArtifactItem, FAN, FAN_STEP, type FoldItem, foldId, foldTree } from './fold.ts';
import { edgeId, type Graph, type GraphArtifact, type Piece, type Side } from './graph.ts';
import { spanTree, type Tree, wayToCentre } from './tree.ts';
import type { Centre } from './use-centre.ts';
import { useGraph } from './use-graph.ts';

/** What the graph and the outline both show, and what a reader can do in either. */
export interface Exploration {
  graph: Graph;
  root: ArtifactItem | null;
  selectedId: string;
  /** The ids of the nodes and edges between the selection and its requirement. */
  lit: Set<string>;
  filteredOut: number;
  problem: string | null;
  select: (id: string, via?: string) => void;
  expand: (id: string, side: Side) => void;
  unfold: (fold: FoldItem) => void;
}

/** The chain where the graph holds all of it; else also the way to the centre. */
function litWay(graph: Graph, tree: Tree, selectedId: string, chain: string[]): Set<string> {
  const lit = new Set([selectedId, ...chain, ...chain.slice(1).map((id, i) => edgeId(chain[i] ?? '', id))]);
  if (chain.length > 1 && chain.every((id) => graph.has(id))) return lit;
  for (const { id, stem } of wayToCentre(tree.get(selectedId))) {
    lit.add(id);
    if (stem) lit.add(edgeId(stem.edge.parentId, stem.edge.childId));
  }
  return lit;
}

export function useExploration(
  { rootId, selectedId }: Centre,
  first: Piece,
  chain: Artifact[] | undefined,
): Exploration {
  const { location, go } = useNavigation();
  const { type, agent, epic, mode } = location;
  const { graph, expand, problem } = useGraph(first);
  const tree = useMemo(() => spanTree(graph, rootId), [graph, rootId]);
  const [fanSizes, setFanSizes] = useState<Record<string, number>>({});

  // Whatever has been lit stays out of its fold, so that selecting never takes a node away.
  const [pinned, setPinned] = useState<string[]>([]);
  const chainIds = chain?.map(({ id }) => id).join(' ') ?? '';
  const lit = useMemo(
    () => litWay(graph, tree, selectedId, chainIds.split(' ').filter(Boolean)),
    [graph, tree, selectedId, chainIds],
  );
  const unpinned =
    mode === 'unfolded' ? [] : [...lit].filter((id) => id !== rootId && tree.has(id) && !pinned.includes(id));
  if (unpinned.length > 0) setPinned([...pinned, ...unpinned]);

  const shown = useMemo(() => {
    const root = tree.get(rootId);
    const matches = (artifact: GraphArtifact) =>
      (!type || artifact.type === type.toUpperCase()) &&
      (!agent || artifact.agentIds.includes(agent)) &&
      (!epic || artifact.epicIds.includes(epic));
    const fanSize = (id: string) => (mode === 'unfolded' ? Number.POSITIVE_INFINITY : (fanSizes[id] ?? FAN));
    return root ? foldTree(tree, root, { matches, fanSize, pinned }) : { root: null, filteredOut: 0 };
  }, [tree, rootId, type, agent, epic, mode, fanSizes, pinned]);

  const widen = (id: string, by: number) => setFanSizes((sizes) => ({ ...sizes, [id]: (sizes[id] ?? FAN) + by }));
  return {
    ...shown,
    graph,
    selectedId,
    lit,
    problem,
    select(id, via) {
      if (!graph.has(id)) return go({ view: 'lineage', artifact: id, mode });
      // The default centre changes as work goes on, so a link to a selection names its centre.
      go({ ...location, artifact: location.path ? undefined : rootId, selected: id, via });
    },
    expand(id, side) {
      if (graph.get(id)?.edges[side].length) widen(foldId(id, side), FAN);
      void expand(id, side);
    },
    unfold: (fold) => widen(fold.id, FAN_STEP),
  };
}
