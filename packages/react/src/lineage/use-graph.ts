import { useMemo, useState } from 'react';
import type { Reply } from '../client/connection.ts';
import { describeFailure } from '../client/failure.ts';
import type { ResultOf } from '../client/graphql.ts';
import { useAnswers } from '../client/use-answers.ts';
import { type Graph, GraphQuery, mergePieces, type Piece } from './graph.ts';
import { expansionsOf, MAX_EXPANSIONS } from './opened.ts';

/** The most nodes that one request asks for. */
export const GRAPH_LIMIT = 1000;

export interface GrownGraph {
  graph: Graph;
  /** False until the expansions that it was opened with are in. Later ones are drawn as they come. */
  ready: boolean;
  /** Why an expansion brings less than it should. */
  problem: string | null;
}

function problemOf(replies: Reply<ResultOf<typeof GraphQuery>>[]): string | null {
  for (const { data, error } of replies) {
    if (!data) return error ? describeFailure(error) : null;
    if (data.lineageGraph.nodes.length >= GRAPH_LIMIT)
      return 'The graph holds no more of this fan. The details list every link.';
  }
  return replies.length < MAX_EXPANSIONS ? null : 'No more can be expanded. Centre the graph on a node to go on.';
}

/** The first piece, and one more for each expansion that the location names. */
export function useGraph(first: Piece, expanded: string | undefined): GrownGraph {
  const wanted = expansionsOf({ expanded }).map(
    ({ id, side }) =>
      ({ root: id, direction: side === 'up' ? 'UPSTREAM' : 'DOWNSTREAM', depth: 1, limit: GRAPH_LIMIT }) as const,
  );
  const replies = useAnswers(GraphQuery, wanted);

  const [ready, setReady] = useState(false);
  if (!ready && replies.length === wanted.length) setReady(true);

  return useMemo(() => {
    const graph = mergePieces([first, ...replies.flatMap(({ data }) => data?.lineageGraph ?? [])]);
    return { graph, ready, problem: problemOf(replies) };
  }, [first, replies, ready]);
}
