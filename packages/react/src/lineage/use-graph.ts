import { useEffect, useMemo, useState } from 'react';
import { describeFailure } from '../client/failure.ts';
import { useConnection } from '../client/use-connection.ts';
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

/** One expansion's answer. It is fetched again when the piece that it was fetched beside is replaced. */
type Further = { beside: Piece } & ({ piece: Piece } | { piece?: undefined; failure: string });

function problemOf(pieces: Further[]): string | null {
  for (const further of pieces) {
    if (!further.piece) return further.failure;
    if (further.piece.nodes.length >= GRAPH_LIMIT)
      return 'The graph holds no more of this fan. The details list every link.';
  }
  return pieces.length < MAX_EXPANSIONS ? null : 'No more can be expanded. Centre the graph on a node to go on.';
}

/** The first piece, and one more for each expansion that the location names. */
export function useGraph(first: Piece, expanded: string | undefined): GrownGraph {
  const connection = useConnection();
  const expansions = useMemo(() => expansionsOf({ expanded }), [expanded]);
  const [fetched, setFetched] = useState<Record<string, Further>>({});

  // biome-ignore lint/correctness/useExhaustiveDependencies: an answer that comes in must not start the others again
  useEffect(() => {
    let wanted = true;
    const due = expansions.filter(({ fan }) => fetched[fan]?.beside !== first || !fetched[fan].piece);
    const answers = due.map(async ({ fan, id, side }): Promise<[string, Further]> => {
      const variables = {
        root: id,
        direction: side === 'up' ? 'UPSTREAM' : 'DOWNSTREAM',
        depth: 1,
        limit: GRAPH_LIMIT,
      } as const;
      const { data, error } = await connection.ask(GraphQuery, variables);
      return [
        fan,
        data
          ? { beside: first, piece: data.lineageGraph }
          : { beside: first, failure: error ? describeFailure(error) : '' },
      ];
    });
    if (due.length > 0)
      void Promise.all(answers).then((all) => wanted && setFetched((now) => ({ ...now, ...Object.fromEntries(all) })));
    return () => {
      wanted = false;
    };
  }, [connection, first, expansions]);

  const [ready, setReady] = useState(false);
  if (!ready && expansions.every(({ fan }) => fetched[fan])) setReady(true);

  return useMemo(() => {
    const further = expansions.flatMap(({ fan }) => fetched[fan] ?? []);
    const graph = mergePieces([first, ...further.flatMap(({ piece }) => piece ?? [])]);
    return { graph, ready, problem: problemOf(further) };
  }, [first, expansions, fetched, ready]);
}
