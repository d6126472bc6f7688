import { PanelRight, SearchX } from 'lucide-react';
import { type ReactElement, useLayoutEffect, useState } from 'react';
import { useAnswer } from '../client/use-answer.ts';
import { useNavigation } from '../location/navigation.ts';
import { useSubject } from '../location/trail.tsx';
import { useKept } from '../location/use-kept.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { NothingRecorded } from '../ui/NothingRecorded.tsx';
import { Empty, Loaded, Loading } from '../ui/states.tsx';
import { Canvas } from './Canvas.tsx';
import { Details, DetailsQuery } from './Details.tsx';
import { type Graph, GraphQuery, type Piece } from './graph.ts';
import { Outline } from './Outline.tsx';
import { StatusBar } from './StatusBar.tsx';
import { Toolbar } from './Toolbar.tsx';
import { type Centre, useCentre } from './use-centre.ts';
import { useExploration } from './use-exploration.ts';
import { GRAPH_LIMIT } from './use-graph.ts';

const FIRST_DEPTH = 6;

interface Props extends Centre {
  first: Piece;
  detailsOpen: boolean;
  /** Tells the toolbar what there is to filter. */
  onGraph: (graph: Graph | undefined) => void;
}

function Workbench({ rootId, selectedId, first, detailsOpen, onGraph }: Props): ReactElement {
  const { mode, type, agent, epic } = useNavigation().location;
  const details = useAnswer(DetailsQuery, { id: selectedId });
  const exploration = useExploration({ rootId, selectedId }, first, details.data?.artifact?.chain);
  const { root, graph } = exploration;
  const selected = details.data?.artifact;
  useSubject({ path: selected?.path ?? undefined, line: selected?.line ?? undefined });
  const Drawing = mode === 'outline' ? Outline : Canvas;
  useLayoutEffect(() => {
    onGraph(graph);
    return () => onGraph(undefined);
  }, [graph, onGraph]);
  return (
    <div className="tl-split">
      <div className="tl-view">
        {root ? <Drawing key={[mode, type, agent, epic].join()} exploration={exploration} root={root} /> : <Loading />}
        <StatusBar exploration={exploration} />
      </div>
      {detailsOpen && (
        <div className="tl-details" key={selectedId} data-scroll="" tabIndex={-1}>
          <Loaded answer={details}>
            {({ artifact }) =>
              artifact ? <Details artifact={artifact} rootId={rootId} follow={exploration.follow} /> : <Unknown />
            }
          </Loaded>
        </div>
      )}
    </div>
  );
}

function Unknown(): ReactElement {
  const { path, key } = useNavigation().location;
  return (
    <Empty icon={SearchX} title="No such artifact">
      <p>
        {path ? <code>{key ? `${key} in ${path}` : path}</code> : 'This one'} has no recorded change, and no document
        names it. Find another by its path, id or title.
      </p>
    </Empty>
  );
}

export function Explorer(): ReactElement {
  const { location } = useNavigation();
  const [detailsOpen, setDetailsOpen] = useKept('details', true);
  const [drawn, onGraph] = useState<Graph>();
  const centre = useCentre(location);
  const root = centre.data === null ? null : centre.data?.rootId;
  const graph = useAnswer(
    GraphQuery,
    root ? { root, direction: 'BOTH', depth: FIRST_DEPTH, limit: GRAPH_LIMIT } : null,
  );

  const notFound = graph.error?.graphQLErrors.some(({ extensions }) => extensions.code === 'NOT_FOUND');
  if (root === null && !location.path) return <NothingRecorded />;

  function body(): ReactElement {
    if (root === null || notFound || graph.data?.lineageGraph.nodes.length === 0) return <Unknown />;
    if (centre.data && graph.data)
      return <Workbench key={root} {...centre.data} first={graph.data.lineageGraph} {...{ detailsOpen, onGraph }} />;
    return <Loaded<unknown> answer={root ? graph : centre}>{() => null}</Loaded>;
  }
  // The toolbar outlasts each graph, so that what is being typed in it isn't lost when one loads.
  return (
    <div className="tl-view">
      <Toolbar graph={drawn}>
        {drawn && (
          <IconButton
            icon={PanelRight}
            label="Details"
            aria-pressed={detailsOpen}
            onClick={() => setDetailsOpen(!detailsOpen)}
          />
        )}
      </Toolbar>
      {body()}
    </div>
  );
}
