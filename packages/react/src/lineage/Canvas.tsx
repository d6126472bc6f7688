import {
  Background,
  MiniMap,
  ReactFlow,
  ReactFlowProvider,
  useReactFlow,
  useViewportStore,
  type Viewport,
} from '@xyflow/react';
import {
  type MouseEvent,
  type ReactElement,
  useCallback,
  useContext,
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { CaptureScrollContext } from '../host/Root.tsx';
import { useNavigation } from '../location/navigation.ts';
import { CanvasControls } from './CanvasControls.tsx';
import { toEdges, toNodes } from './canvas-elements.ts';
import {
  ActionContext,
  type CanvasAction,
  DistantContext,
  EDGE_TYPES,
  type ItemNode,
  NODE_TYPES,
} from './canvas-parts.tsx';
import type { ArtifactItem } from './fold.ts';
import { edgeId, type Side } from './graph.ts';
import { boundsOf, COLUMN, layOut, NODE, type Placed } from './layout.ts';
import { nearestEdge } from './nearest-edge.ts';
import { READ_ONLY } from './read-only.ts';
import type { Exploration } from './use-exploration.ts';
import { useKeptViewport } from './use-kept-viewport.ts';
import { firstViewport, panToShow, type Size } from './viewport.ts';

interface Props {
  exploration: Exploration;
  root: ArtifactItem;
}

/** The node that the reader last acted on. It keeps its place however the layout changes. */
interface Anchor {
  id: string;
  x: number;
  y: number;
  expanded?: Side;
}

/** React Flow turns off the pointer on nodes that it has no handler for. */
const keepPointerEvents = (): void => {};

/** Past this many nodes, only those in sight are in the document. */
const DRAW_ALL_UP_TO = 150;
const DISTANT_ZOOM = 0.3;

function holdAnchor(placed: Placed[], anchor: Anchor | null): Placed[] {
  const now = anchor && placed.find(({ item }) => item.id === anchor.id);
  if (!now) return placed;
  return placed.map(({ item, x, y }) => ({ item, x: x + anchor.x - now.x, y: y + anchor.y - now.y }));
}

const typeOf = (item: Placed['item']) => (item.kind === 'fold' ? 'OTHER' : item.branch.node.artifact.type);
const minimapClass = ({ data: { item } }: ItemNode): string => `tl-mini-${typeOf(item)}`;

function Flow({ exploration, root, size }: Props & { size: Size }): ReactElement {
  const { selectedId, lit } = exploration;
  const { via } = useNavigation().location;
  const captureScroll = useContext(CaptureScrollContext);
  const id = useId();
  const flow = useReactFlow();
  const [anchor, setAnchor] = useState<Anchor | null>(null);
  const [exporting, setExporting] = useState(false);

  const distant = useViewportStore(({ transform }) => transform[2] < DISTANT_ZOOM) && !exporting;

  const layout = useMemo(() => layOut(root), [root]);
  const placed = useMemo(() => holdAnchor(layout, anchor), [layout, anchor]);
  const bounds = useMemo(() => boundsOf(placed), [placed]);
  const { nodes, edges } = useMemo(() => {
    const chosen = [selectedId, via && edgeId(via, selectedId)];
    const emphasisOf = (id: string) => (chosen.includes(id) ? 'selected' : lit.has(id) ? 'lit' : undefined);
    return { nodes: toNodes(placed, emphasisOf), edges: toEdges(placed, emphasisOf, selectedId) };
  }, [placed, selectedId, via, lit]);

  const [hovered, setHovered] = useState<string>();
  const drawn = useMemo(
    () => edges.map((edge) => (edge.id === hovered ? { ...edge, className: 'tl-hovered' } : edge)),
    [edges, hovered],
  );

  const placeOf = (id: string) => placed.find(({ item }) => item.id === id);
  function first(): Viewport {
    const focus = { x: 0, y: 0, ...placeOf(selectedId), ...NODE };
    const upstream = placed.flatMap(({ item, x }) => (typeOf(item) === 'REQUIREMENT' && x <= focus.x ? x : []));
    return firstViewport(bounds, focus, upstream.length > 0 ? Math.max(...upstream) : focus.x, size);
  }
  const { start, resumed, keep } = useKeptViewport(first, placeOf(root.id));

  function act({ item, expand }: CanvasAction): void {
    const parent = item.kind === 'fold' ? placeOf(item.anchorId)?.item : undefined;
    const held = placeOf(parent?.items.find(({ side }) => side === item.side)?.id ?? item.id);
    if (held) setAnchor({ id: held.item.id, x: held.x, y: held.y, expanded: expand });
    if (item.kind === 'fold') exploration.unfold(item);
    else if (expand) exploration.expand(item.id, expand);
    else exploration.select(item.id);
  }

  const edgeAt = ({ clientX: x, clientY: y }: MouseEvent) =>
    nearestEdge(edges, placed, flow.screenToFlowPosition({ x, y }));

  function openEdge(event: MouseEvent): void {
    const edge = edgeAt(event);
    const held = edge && placeOf(edge.target);
    if (!edge || !held) return;
    setAnchor({ id: held.item.id, x: held.x, y: held.y });
    exploration.select(edge.target, edge.source);
  }

  function show(area: Pick<Placed, 'x' | 'y'> | undefined, width: number): void {
    if (!area || !flow.viewportInitialized) return;
    const duration = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 220;
    const now = flow.getViewport();
    const next = panToShow({ x: area.x, y: area.y, width, height: NODE.height }, now, size);
    if (next.x !== now.x || next.y !== now.y) void flow.setViewport(next, { duration, interpolate: 'linear' });
  }

  // Read through a ref, so that a thousand nodes are not drawn again for a new callback.
  const latest = useRef({ act, show, placeOf });
  useLayoutEffect(() => {
    latest.current = { act, show, placeOf };
  });
  const onAction = useCallback((action: CanvasAction) => latest.current.act(action), []);

  // A reader who comes back finds the graph as they had panned it. A selection may be drawn only once its links load.
  const shown = useRef(resumed ? selectedId : null);
  const isPlaced = placeOf(selectedId) !== undefined;
  useEffect(() => {
    if (!isPlaced || shown.current === selectedId) return;
    shown.current = selectedId;
    latest.current.show(latest.current.placeOf(selectedId), NODE.width);
  }, [selectedId, isPlaced]);
  useEffect(() => {
    if (!anchor?.expanded) return;
    latest.current.show({ x: anchor.x - (anchor.expanded === 'up' ? COLUMN : 0), y: anchor.y }, NODE.width + COLUMN);
  }, [anchor]);

  const overflows = bounds.width * start.zoom > size.width || bounds.height * start.zoom > size.height;
  return (
    <ActionContext.Provider value={onAction}>
      <DistantContext.Provider value={distant}>
        <ReactFlow
          {...READ_ONLY}
          id={id}
          style={{ position: 'absolute', inset: 0 }}
          aria-label="Lineage graph. The outline shows the same tree for keyboards and screen readers."
          nodes={nodes}
          edges={drawn}
          nodeTypes={NODE_TYPES}
          edgeTypes={EDGE_TYPES}
          defaultViewport={start}
          minZoom={Math.min(0.25, (0.8 * size.height) / bounds.height, (0.8 * size.width) / bounds.width)}
          maxZoom={1.6}
          panOnScroll={captureScroll}
          preventScrolling={captureScroll}
          onlyRenderVisibleElements={nodes.length > DRAW_ALL_UP_TO && !exporting}
          onNodeClick={keepPointerEvents}
          onMoveEnd={(_event, viewport) => keep(viewport)}
          onEdgeMouseMove={(event) => setHovered(edgeAt(event)?.id)}
          onEdgeMouseLeave={() => setHovered(undefined)}
          onEdgeClick={openEdge}
        >
          <Background gap={22} size={1.2} />
          <CanvasControls bounds={bounds} overflows={overflows} exporting={exporting} setExporting={setExporting}>
            <MiniMap
              pannable
              ariaLabel="Minimap"
              nodeClassName={minimapClass}
              nodeBorderRadius={10}
              style={{ width: 148, height: 104 }}
            />
          </CanvasControls>
        </ReactFlow>
      </DistantContext.Provider>
    </ActionContext.Provider>
  );
}

export function Canvas(props: Props): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    function measure(): void {
      if (element?.clientHeight) setSize({ width: element.clientWidth, height: element.clientHeight });
    }
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return (
    <div className="tl-canvas" ref={frame}>
      {/* Without a provider of its own, React Flow would share the store of a host's flow around it. */}
      <ReactFlowProvider>{size && <Flow {...props} size={size} />}</ReactFlowProvider>
    </div>
  );
}
