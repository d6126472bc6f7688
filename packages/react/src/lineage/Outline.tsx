import { ArrowLeft, ChevronDown, ChevronRight, Ellipsis } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { useKept } from '../location/use-kept.ts';
import { Badge } from '../ui/Badge.tsx';
import { formatNumber } from '../ui/format.ts';
import { reveal } from '../ui/reveal.ts';
import { describeFold, describeHidden } from './canvas-parts.tsx';
import type { ArtifactItem, Item } from './fold.ts';
import { isStale } from './graph.ts';
import { ArtifactLabel, BasisLabel } from './labels.tsx';
import type { Exploration } from './use-exploration.ts';

interface Row {
  id: string;
  level: number;
  content: ReactNode;
  activate: () => void;
  /** Undefined for a leaf. */
  open?: boolean;
}

function describeArtifact({ branch: { node, stem } }: ArtifactItem): ReactNode {
  return (
    <>
      {stem?.side === 'up' && <ArrowLeft size={13} role="img" aria-label="Comes from" />}
      <ArtifactLabel artifact={node.artifact} />
      <span className="tl-outline-agent">{node.artifact.agentIds.join(', ')} </span>
      {isStale(node) && <Badge tone="warn">Stale</Badge>}
      {stem && <BasisLabel basis={stem.edge.basis} />}
    </>
  );
}

function toRows(item: Item, level: number, closed: Set<string>, exploration: Exploration): Row[] {
  if (item.kind === 'fold') {
    const content = (
      <span className="tl-link">{`Show ${formatNumber(item.folded.length)} more: ${describeFold(item)}`}</span>
    );
    return [{ id: item.id, level, content, activate: () => exploration.unfold(item) }];
  }
  const { id, branch } = item;
  const unsent = (['up', 'down'] as const).filter((side) => branch.node.hidden[side] > 0);
  const open = item.items.length + unsent.length > 0 ? !closed.has(id) : undefined;
  const row = { id, level, open, content: describeArtifact(item), activate: () => exploration.select(id) };
  if (!open) return [row];
  return [
    row,
    ...item.items.flatMap((next) => toRows(next, level + 1, closed, exploration)),
    ...unsent.map((side) => ({
      id: `more:${side}:${id}`,
      level: level + 1,
      content: (
        <span className="tl-outline-more">
          <Ellipsis size={14} /> {describeHidden(branch.node.hidden[side], side)}
        </span>
      ),
      activate: () => exploration.expand(id, side),
    })),
  ];
}

/** The graph's tree as a list, with the keys of a tree view. */
export function Outline({ exploration, root }: { exploration: Exploration; root: ArtifactItem }): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  const [closed, setClosed] = useKept('closed', new Set<string>());
  const { selectedId } = exploration;
  const rows = toRows(root, 1, closed, exploration);
  // The tab stop is the selected row, until the keys move it.
  const [place, setPlace] = useState<{ selectedId: string; index: number }>();
  const selected = Math.max(
    0,
    rows.findIndex(({ id }) => id === selectedId),
  );
  const at = place?.selectedId === selectedId ? Math.min(place.index, rows.length - 1) : selected;
  const isListed = rows[selected]?.id === selectedId;
  useEffect(() => reveal(list.current?.querySelector('[aria-selected="true"]'), 'nearest'), [selectedId, isListed]);

  function toggle({ id }: Row): void {
    setClosed(new Set(closed.has(id) ? [...closed].filter((other) => other !== id) : [...closed, id]));
  }

  function moveTo(index: number): void {
    const element = list.current?.children[index];
    if (!(element instanceof HTMLElement)) return;
    element.focus({ preventScroll: true });
    reveal(element, 'nearest');
  }

  function onKeyDown(event: KeyboardEvent, row: Row): void {
    const toParent = () => moveTo(rows.findLastIndex(({ level }, i) => i < at && level < row.level));
    const keys: Record<string, () => void> = {
      ArrowDown: () => moveTo(at + 1),
      ArrowUp: () => moveTo(at - 1),
      ArrowRight: () => (row.open === false ? toggle(row) : row.open && moveTo(at + 1)),
      ArrowLeft: () => (row.open ? toggle(row) : toParent()),
      Home: () => moveTo(0),
      End: () => moveTo(rows.length - 1),
      Enter: row.activate,
      ' ': row.activate,
    };
    const action = event.altKey || event.metaKey || event.ctrlKey ? undefined : keys[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  return (
    <div className="tl-outline" role="tree" aria-label="Lineage outline" ref={list} data-scroll="">
      {rows.map((row, i) => {
        const Chevron = row.open ? ChevronDown : ChevronRight;
        return (
          <div
            key={i}
            role="treeitem"
            tabIndex={i === at ? 0 : -1}
            aria-level={row.level}
            aria-expanded={row.open}
            aria-selected={row.id === exploration.selectedId}
            data-lit={exploration.lit.has(row.id) || undefined}
            style={{ paddingLeft: Math.min(row.level, 14) * 20 - 14 }}
            onFocus={() => setPlace({ selectedId, index: i })}
            onClick={row.activate}
            onKeyDown={(event) => onKeyDown(event, row)}
          >
            <Chevron
              size={14}
              visibility={row.open === undefined ? 'hidden' : undefined}
              onClick={(event) => {
                event.stopPropagation();
                toggle(row);
              }}
            />
            {row.content}
          </div>
        );
      })}
    </div>
  );
}
