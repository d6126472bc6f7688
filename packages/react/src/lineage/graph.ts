import { graphql, type ResultOf } from '../client/graphql.ts';
import { ArtifactName, OpenedGoal } from './artifact.ts';

export const GraphQuery = graphql(
  `
  query LineageGraph($root: ID!, $direction: Direction, $depth: Int, $limit: Int) {
    lineageGraph(root: $root, direction: $direction, depth: $depth, limit: $limit) {
      nodes { hiddenParents hiddenChildren artifact { ...ArtifactName ...OpenedGoal line touchedAt agentIds epicIds } }
      edges { parentId childId basis link { stale } }
    }
  }
`,
  [ArtifactName, OpenedGoal],
);

/** One answer of the server. Expanding a node fetches another. */
export type Piece = ResultOf<typeof GraphQuery>['lineageGraph'];
export type GraphArtifact = Piece['nodes'][number]['artifact'];
export type Edge = Piece['edges'][number];
export type Side = 'up' | 'down';

export interface GraphNode {
  artifact: GraphArtifact;
  edges: Record<Side, Edge[]>;
  /** Links that the server knows and has not sent. */
  hidden: Record<Side, number>;
}

export type Graph = Map<string, GraphNode>;

export const edgeId = (parentId: string, childId: string): string => `${parentId}>${childId}`;
export const farEnd = (edge: Edge, side: Side): string => (side === 'up' ? edge.parentId : edge.childId);

/** A test hangs from its code, so the link that has gone stale is seldom the one that is drawn to it. */
export const isStale = ({ edges }: GraphNode): boolean => edges.up.some(({ link }) => link.stale);

function countEnds(edges: Edge[], end: 'parentId' | 'childId'): Map<string, number> {
  const counts = new Map<string, number>();
  for (const edge of edges) counts.set(edge[end], (counts.get(edge[end]) ?? 0) + 1);
  return counts;
}

export function mergePieces(pieces: Piece[]): Graph {
  const graph: Graph = new Map();
  const edges = new Map<string, Edge>();
  for (const piece of pieces) {
    const parents = countEnds(piece.edges, 'childId');
    const children = countEnds(piece.edges, 'parentId');
    for (const { artifact, hiddenParents, hiddenChildren } of piece.nodes) {
      const node = graph.get(artifact.id) ?? { artifact, edges: { up: [], down: [] }, hidden: { up: 0, down: 0 } };
      // Every link counts as hidden here; those that were sent are taken off below.
      node.hidden.up = Math.max(node.hidden.up, hiddenParents + (parents.get(artifact.id) ?? 0));
      node.hidden.down = Math.max(node.hidden.down, hiddenChildren + (children.get(artifact.id) ?? 0));
      graph.set(artifact.id, node);
    }
    for (const edge of piece.edges) edges.set(edgeId(edge.parentId, edge.childId), edge);
  }
  for (const edge of edges.values()) {
    const parent = graph.get(edge.parentId);
    const child = graph.get(edge.childId);
    if (!parent || !child) continue;
    parent.edges.down.push(edge);
    parent.hidden.down = Math.max(0, parent.hidden.down - 1);
    child.edges.up.push(edge);
    child.hidden.up = Math.max(0, child.hidden.up - 1);
  }
  return graph;
}
