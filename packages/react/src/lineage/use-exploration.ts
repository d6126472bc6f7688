import { useMemo } from 'react';
import type { ThroughlineLocation } from '../location/location.ts';
import { useNavigation } from '../location/navigation.ts';
import type { Artifact } from './artifact.ts';
import { type ArtifactItem, FAN, FAN_STEP, type FoldItem, foldId, foldTree } from './fold.ts';
import { edgeId, farEnd, type Graph, type GraphArtifact, type Piece, type Side } from './graph.ts';
import { fanSizesOf, withExpansion, withWiderFan } from './opened.ts';
import { spanTree, type Tree, wayToCentre } from './tree.ts';
import type { Centre } from './use-centre.ts';
import { GRAPH_LIMIT, useGraph } from './use-graph.ts';

/** What the graph and the outline both show, and what a reader can do in either. */
export interface Exploration {
  graph: Graph;
  /** Null while the graph loads. */
  root: ArtifactItem | null;
  selectedId: string;
  /** The ids of the nodes and edges between the selection and its requirement. */
  lit: Set<string>;
  filteredOut: number;
  problem: string | null;
  select: (id: string, via?: string) => void;
  /** Goes along one of the selection's links, drawn yet or not: to its other end, or to the link itself. */
  follow: (side: Side, otherId: string, to: 'node' | 'link') => void;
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
  const { type, agent, epic, mode, via, expanded, fans } = location;
  const { graph, ready, problem } = useGraph(first, expanded);
  const tree = useMemo(() => spanTree(graph, rootId), [graph, rootId]);

  const chainIds = chain?.map(({ id }) => id).join(' ') ?? '';
  const lit = useMemo(
    () => litWay(graph, tree, selectedId, chainIds.split(' ').filter(Boolean)),
    [graph, tree, selectedId, chainIds],
  );

  // With nothing folded or filtered, a selection needn't lay a thousand nodes out again.
  const hidesSome = mode !== 'unfolded' || Boolean(type ?? agent ?? epic);
  const pinned = hidesSome ? [...lit, via].join(' ') : '';
  const shown = useMemo(() => {
    const root = tree.get(rootId);
    const matches = (artifact: GraphArtifact) =>
      (!type || artifact.type === type.toUpperCase()) &&
      (!agent || artifact.agentIds.includes(agent)) &&
      (!epic || artifact.epicIds.includes(epic));
    const sizes = fanSizesOf({ fans });
    const fanSize = (id: string) => (mode === 'unfolded' ? Number.POSITIVE_INFINITY : (sizes.get(id) ?? FAN));
    if (!root || !ready) return { root: null, filteredOut: 0 };
    return foldTree(tree, root, { matches, fanSize, pinned: pinned.split(' ') });
  }, [tree, ready, rootId, type, agent, epic, mode, fans, pinned]);

  // The default centre and selection change as work goes on, so a link to anything more names them.
  const change = (changes: ThroughlineLocation) =>
    go({ ...location, artifact: location.path ? undefined : rootId, selected: selectedId, ...changes });
  return {
    ...shown,
    graph,
    selectedId,
    lit,
    problem,
    select: (id, via) => change({ selected: id, via }),
    follow(side, otherId, to) {
      const [parent, child] = side === 'up' ? [otherId, selectedId] : [selectedId, otherId];
      const choice = to === 'link' ? { selected: child, via: parent } : { selected: otherId, via: undefined };
      const node = graph.get(selectedId);
      if (node?.edges[side].some((edge) => farEnd(edge, side) === otherId)) return change(choice);
      const fits = node && node.edges[side].length + node.hidden[side] < GRAPH_LIMIT;
      if (fits) return change({ ...choice, ...withExpansion(location, foldId(selectedId, side)) });
      go({ view: 'lineage', artifact: otherId, mode, ...choice });
    },
    expand(id, side) {
      const fan = foldId(id, side);
      // Where some of the fan is drawn already, more of it is, or the new links could all land in its fold.
      change({
        ...withExpansion(location, fan),
        ...(graph.get(id)?.edges[side].length ? withWiderFan(location, fan, FAN) : {}),
      });
    },
    unfold: (fold) => change(withWiderFan(location, fold.id, FAN_STEP)),
  };
}
