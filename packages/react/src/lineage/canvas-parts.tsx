import { type EdgeProps, type Edge as FlowEdge, getBezierPath, type Node, type NodeProps } from '@xyflow/react';
import { createContext, memo, type ReactElement, useContext } from 'react';
import { Badge } from '../ui/Badge.tsx';
import { formatCompact, formatName, formatNumber, plural } from '../ui/format.ts';
import { BASES, fullName, isWeak, naming } from './artifact.ts';
import type { ArtifactItem, FoldItem, Item } from './fold.ts';
import { type Edge, isStale, type Side } from './graph.ts';
import { TypeLabel } from './labels.tsx';

export type Emphasis = 'selected' | 'lit' | undefined;
export type ItemNode<Shown extends Item = Item> = Node<{ item: Shown; emphasis: Emphasis }>;
export type LinkEdge = FlowEdge<{
  /** Null for the line to a fold. */
  link: Edge | null;
  /** The end with room for a label: the one where this is the only edge of the tree. Null outside the tree. */
  labelEnd: Side | null;
  emphasis: Emphasis;
}>;

export type CanvasAction = { item: Item; expand?: Side };
export const ActionContext = createContext<(action: CanvasAction) => void>(() => {});

/** The graph is zoomed out too far for words to be read, so nodes show only their colour. */
export const DistantContext = createContext(false);

/** "Code 12 · Test 3" */
export function describeFold({ folded }: FoldItem): string {
  const counts = new Map<string, number>();
  for (const { node } of folded) counts.set(node.artifact.type, (counts.get(node.artifact.type) ?? 0) + 1);
  return [...counts].map(([type, count]) => `${formatName(type)} ${formatNumber(count)}`).join(' · ');
}

export function describeHidden(count: number, side: Side): string {
  return `Show ${plural(count, `more ${side}stream link`)}`;
}

// React Flow only measures these. Its own Handle is for drawing new edges, and subscribes to the store for that.
// The markup is React Flow's own, which is why package.json holds it to one minor version.
const ENDS = (
  <>
    <div className="react-flow__handle react-flow__handle-left target" data-handlepos="left" />
    <div className="react-flow__handle react-flow__handle-right source" data-handlepos="right" />
  </>
);

// The outline is the keyboard's way through the tree, so nothing on the canvas is a tab stop.
const ArtifactNode = memo(({ data: { item, emphasis } }: NodeProps<ItemNode<ArtifactItem>>): ReactElement => {
  const act = useContext(ActionContext);
  const distant = useContext(DistantContext);
  const { artifact, hidden } = item.branch.node;
  const { key, name, place } = naming(artifact);
  // A long title needs both lines.
  const withPlace = artifact.path !== null && (artifact.key === null || name.length < 22);
  const [agent, ...others] = artifact.agentIds;
  return (
    <>
      {ENDS}
      <button
        type="button"
        className="tl-node"
        tabIndex={-1}
        title={`${formatName(artifact.type)}: ${fullName(artifact)}`}
        aria-pressed={emphasis === 'selected'}
        data-type={artifact.type}
        data-emphasis={emphasis}
        data-faded={item.faded || undefined}
        data-distant={distant || undefined}
        onClick={() => act({ item })}
      >
        {!distant && (
          <>
            <span className="tl-node-head">
              <TypeLabel type={artifact.type} goal={artifact.opened?.request?.id === artifact.id} />
              <span title={artifact.agentIds.join(', ') || undefined}>{key ?? agent}</span>
              {!key && others.length > 0 && `+${others.length}`}
              {isStale(item.branch.node) && <Badge tone="warn">Stale</Badge>}
            </span>
            <span className={withPlace ? 'tl-node-file' : 'tl-node-title'}>{name}</span>
            {withPlace && <span className="tl-node-place">{place}</span>}
          </>
        )}
      </button>
      {(['up', 'down'] as const).map(
        (side) =>
          !distant &&
          hidden[side] > 0 && (
            <button
              key={side}
              type="button"
              className="tl-expand"
              tabIndex={-1}
              data-side={side}
              title={describeHidden(hidden[side], side)}
              onClick={() => act({ item, expand: side })}
            >
              +{formatCompact(hidden[side])}
              <span className="tl-unseen">
                {' '}
                {side}stream of {name}
              </span>
            </button>
          ),
      )}
    </>
  );
});

const FoldNode = memo(({ data: { item } }: NodeProps<ItemNode<FoldItem>>): ReactElement => {
  const act = useContext(ActionContext);
  return (
    <>
      {ENDS}
      <button type="button" className="tl-node tl-fold" tabIndex={-1} onClick={() => act({ item })}>
        <span className="tl-node-file">{formatNumber(item.folded.length)} more</span>
        <span className="tl-node-place">{describeFold(item)}</span>
      </button>
    </>
  );
});

const LinkPath = memo(({ data, ...ends }: EdgeProps<LinkEdge>): ReactElement => {
  const [path, middleX, middleY] = getBezierPath(ends);
  const { link, labelEnd, emphasis } = data ?? {};
  const stale = link?.link.stale;
  const word = stale ? 'stale' : link?.basis.toLowerCase();
  const label = {
    up: { x: ends.sourceX + 27, y: ends.sourceY },
    down: { x: ends.targetX - 27, y: ends.targetY },
    none: { x: middleX, y: middleY },
  }[labelEnd ?? 'none'];
  return (
    <g
      className="tl-edge"
      data-emphasis={emphasis}
      data-weak={!link || isWeak(link.basis) || undefined}
      data-stale={stale || undefined}
      data-extra={labelEnd === null || undefined}
    >
      {link && <title>{`${link.basis.toLowerCase()}: ${BASES[link.basis]}. Click for the evidence.`}</title>}
      <path d={path} className="tl-edge-line" />
      {link && <path d={path} className="tl-edge-reach" />}
      {link && (emphasis || (stale && labelEnd)) && (
        <text x={label.x} y={label.y + (label.y > middleY ? 14 : -5)} textAnchor="middle">
          {word}
        </text>
      )}
    </g>
  );
});

export const NODE_TYPES = { artifact: ArtifactNode, fold: FoldNode };
export const EDGE_TYPES = { link: LinkPath };
