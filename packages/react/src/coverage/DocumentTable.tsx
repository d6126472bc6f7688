import { type ReactElement, useState } from 'react';
import { fullName, isWeak, naming } from '../lineage/artifact.ts';
import { TypeIcon } from '../lineage/labels.tsx';
import { Link } from '../location/Link.tsx';
import { Badge } from '../ui/Badge.tsx';
import { formatNumber } from '../ui/format.ts';
import type { Reached, Row } from './rows.ts';

const IN_A_CELL = 3;

function Cell({ row, items, gap }: { row: Row; items: Reached[]; gap: ReactElement }): ReactElement {
  const [open, setOpen] = useState(false);
  const ordered = items.toSorted((a, b) => Number(b.stale) - Number(a.stale));
  const shown = open || items.length <= IN_A_CELL + 1 ? ordered : ordered.slice(0, IN_A_CELL);
  return (
    <td>
      {items.length === 0 && gap}
      {shown.map(({ artifact, basis, evidence, stale }) => (
        <Link
          key={artifact.id}
          to={{ view: 'lineage', artifact: row.requirement.id, selected: artifact.id }}
          className="tl-quiet-link tl-reached"
          title={`${fullName(artifact)}\n${basis.toLowerCase()}: ${evidence}`}
        >
          <TypeIcon type={artifact.type} />
          <span className="tl-clip">{naming(artifact).name}</span>
          {isWeak(basis) && (
            <span className="tl-basis" data-weak="">
              weak
            </span>
          )}
          {stale && <Badge tone="warn">Stale</Badge>}
        </Link>
      ))}
      {shown.length < items.length && (
        <button type="button" className="tl-link tl-reached" onClick={() => setOpen(true)}>
          {formatNumber(items.length - shown.length)} more
        </button>
      )}
    </td>
  );
}

interface Props {
  path: string;
  rows: Row[];
  startOpen: boolean;
}

/** One document's requirements. */
export function DocumentTable({ path, rows, startOpen }: Props): ReactElement {
  const [open, setOpen] = useState(startOpen);
  const covered = rows.filter((row) => row.covered).length;
  return (
    <details className="tl-panel tl-document" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b className="tl-clip">{path}</b>
        <span className="tl-meta">
          {formatNumber(covered)} of {formatNumber(rows.length)} covered
        </span>
        <span className="tl-meter">
          <i style={{ width: `${(100 * covered) / rows.length}%` }} />
        </span>
      </summary>
      {open && (
        <table className="tl-table">
          <thead>
            <tr>
              <th scope="col">Requirement</th>
              <th scope="col">Design</th>
              <th scope="col">Code</th>
              <th scope="col">Test</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => {
              const { key, name } = naming(row.requirement);
              return (
                <tr key={row.requirement.id}>
                  <th scope="row">
                    <Link to={{ view: 'lineage', artifact: row.requirement.id }} className="tl-quiet-link">
                      <b>{key}</b> {name}
                    </Link>
                  </th>
                  <Cell row={row} items={row.designs} gap={<span className="tl-muted">No design</span>} />
                  <Cell row={row} items={row.code} gap={<Badge tone="bad">No code</Badge>} />
                  <Cell row={row} items={row.tests} gap={<Badge tone="bad">No test</Badge>} />
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
    </details>
  );
}
