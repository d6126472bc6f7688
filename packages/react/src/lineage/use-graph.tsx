import { type ReactNode, useLayoutEffect, useMemo, useState } from 'react';
import { describeFailure } from '../client/failure.ts';
import { useAnswer } from '../client/use-answer.ts';
import { type Graph, GraphQuery, mergePieces, type Piece } from './graph.ts';
import { type Expansion, expansionsOf, MAX_EXPANSIONS } from './opened.ts';

/** The most nodes that one request asks for. */
export const GRAPH_LIMIT = 1000;

export interface GrownGraph {
  graph: Graph;
  /** False until the expansions that it was opened with are in. Later ones are drawn as they come. */
  ready: boolean;
  /** Why an expansion brings less than it should. */
  problem: string | null;
  /** They draw nothing, and must be rendered for the expansions to load. */
  loaders: ReactNode;
}

type Further = { piece: Piece } | { piece?: undefined; failure: string };
type Fetched = Record<string, Further>;

interface LoaderProps extends Expansion {
  setFetched: (change: (now: Fetched) => Fetched) => void;
}

/** A component, since each expansion needs a hook of its own to follow the data as every other query does. */
function Loader({ fan, id, side, setFetched }: LoaderProps): null {
  const direction = side === 'up' ? 'UPSTREAM' : 'DOWNSTREAM';
  const { data, error } = useAnswer(GraphQuery, { root: id, direction, depth: 1, limit: GRAPH_LIMIT });
  useLayoutEffect(() => {
    const further = data ? { piece: data.lineageGraph } : error && { failure: describeFailure(error) };
    if (further) setFetched((now) => ({ ...now, [fan]: further }));
  }, [fan, data, error, setFetched]);
  return null;
}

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
  const expansions = useMemo(() => expansionsOf({ expanded }), [expanded]);
  const [fetched, setFetched] = useState<Fetched>({});

  const [ready, setReady] = useState(false);
  if (!ready && expansions.every(({ fan }) => fetched[fan])) setReady(true);

  return useMemo(() => {
    const further = expansions.flatMap(({ fan }) => fetched[fan] ?? []);
    const graph = mergePieces([first, ...further.flatMap(({ piece }) => piece ?? [])]);
    const loaders = expansions.map((each) => <Loader key={each.fan} {...each} setFetched={setFetched} />);
    return { graph, ready, problem: problemOf(further), loaders };
  }, [first, expansions, fetched, ready]);
}
