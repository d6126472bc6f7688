import type { ReactElement, ReactNode } from 'react';
import { fullName, isWeak, naming } from '../lineage/artifact.ts';
import { TypeIcon } from '../lineage/labels.tsx';
import { Link } from '../location/Link.tsx';
import { useKept } from '../location/use-kept.ts';
import { Badge } from '../ui/Badge.tsx';
import { formatNumber } from '../ui/format.ts';
import type { Reached, Row } from './rows.ts';
import { STATES } from './states.ts';

const IN_A_CELL = 3;

/** Stale files lead a cell, and source comes before the settings that sort above it by name. */
const weightOf = ({ stale, artifact }: Reached): number => 2 * Number(stale) + Number(artifact.type === 'CODE');

function Cell({ row, items, gap }: { row: Row; items: Reached[]; gap: ReactNode }): ReactElement {
  const [open, setOpen] = useKept(`cell ${row.requirement.id} ${items[0]?.artifact.id}`, false);
  const ordered = items.toSorted((a, b) => weightOf(b) - weightOf(a));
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

function NoCode({ row: { state, progress } }: { row: Row }): ReactElement {
  const { name, tone, meaning } = STATES[state];
  return (
    <>
      <Badge tone={tone} title={meaning}>
        {name}
      </Badge>
      {progress && <p className="tl-meta tl-why">{progress.evidence}</p>}
    </>
  );
}

function NoTest({ row }: { row: Row }): ReactElement {
  const [first, ...others] = row.uncountedTests;
  if (row.code.length === 0) return <span className="tl-muted">None linked</span>;
  return (
    <>
      <Badge tone="warn">No test</Badge>
      {first && (
        <p className="tl-meta tl-why">
          <Link to={{ view: 'lineage', artifact: row.requirement.id, selected: first.test.artifact.id }}>
            {naming(first.test.artifact).name}
          </Link>{' '}
          doesn't count
          {others.length > 0 && ` (nor ${others.length === 1 ? 'does' : 'do'} ${formatNumber(others.length)} more)`}:{' '}
          {first.reason}.
        </p>
      )}
    </>
  );
}

export function RequirementTable({ rows }: { rows: Row[] }): ReactElement {
  return (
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
                <Link
                  to={{ view: 'lineage', artifact: row.requirement.id }}
                  className="tl-quiet-link"
                  title={fullName(row.requirement)}
                >
                  <b>{key}</b> {name}
                </Link>
                {row.code.length > 0 && row.progress?.mark === 'OPEN' && (
                  <p className="tl-meta tl-why">{row.progress.evidence}</p>
                )}
              </th>
              <Cell row={row} items={row.designs} gap={<span className="tl-muted">No design</span>} />
              <Cell row={row} items={row.code} gap={<NoCode row={row} />} />
              <Cell row={row} items={row.tests} gap={<NoTest row={row} />} />
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
