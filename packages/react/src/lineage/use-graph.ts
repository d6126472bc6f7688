import { useMemo, useState } from 'react';
import { useClient } from 'urql';
import { describeFailure } from '../client/failure.ts';
import { type Graph, GraphQuery, mergePieces, type Piece, type Side } from './graph.ts';

/** The most nodes that one request asks for. */
export const GRAPH_LIMIT = 1000;

export interface GrowingGraph {
  graph: Graph;
  expand: (id: string, side: Side) => Promise<void>;
  /** Why the latest expansion brought nothing. */
  problem: string | null;
}

export function useGraph(first: Piece): GrowingGraph {
  const client = useClient();
  const [further, setFurther] = useState<Piece[]>([]);
  const [problem, setProblem] = useState<string | null>(null);
  const graph = useMemo(() => mergePieces([first, ...further]), [first, further]);

  async function expand(root: string, side: Side): Promise<void> {
    const direction = side === 'up' ? 'UPSTREAM' : 'DOWNSTREAM';
    const variables = { root, direction, depth: 1, limit: GRAPH_LIMIT } as const;
    const { data, error } = await client.query(GraphQuery, variables, { requestPolicy: 'network-only' });
    if (!data) return setProblem(error ? describeFailure(error) : null);
    const piece = data.lineageGraph;
    const stuck = piece.nodes.length >= GRAPH_LIMIT && piece.nodes.every(({ artifact }) => graph.has(artifact.id));
    setProblem(stuck ? 'The graph holds no more of this fan. The details list every link.' : null);
    setFurther((pieces) => [...pieces, piece]);
  }
  return { graph, expand, problem };
}
