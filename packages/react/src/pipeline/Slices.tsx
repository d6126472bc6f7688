import type { ReactElement } from 'react';
import { Link } from '../location/Link.tsx';
import { GateBadge, SliceState } from '../task/audit.tsx';
import { Badge } from '../ui/Badge.tsx';
import { formatDuration, plural } from '../ui/format.ts';
import { Section } from '../ui/Section.tsx';
import type { Trail } from './query.ts';

function SliceRow({ slice }: { slice: Trail['slices'][number] }): ReactElement {
  const { id, task, audit, dependsOn, elapsedSeconds } = slice;
  const violated = audit.findings.some(({ severity }) => severity === 'VIOLATION');
  return (
    <tr>
      <th scope="row">
        {task ? <Link to={{ view: 'task', task: task.id }}>{id}</Link> : <b>{id}</b>}
        <p className="tl-meta">
          {slice.description} {dependsOn.length > 0 && <span>After {dependsOn.join(', ')}</span>}
        </p>
      </th>
      <td>
        <SliceState state={slice.state} />
      </td>
      <td>
        <span className="tl-row">
          {audit.gates.map((gate) => (
            <GateBadge key={gate.source + gate.gateId} gate={gate} named />
          ))}
          {audit.findings.length > 0 && (
            <Badge tone={violated ? 'bad' : 'warn'}>{plural(audit.findings.length, 'finding')}</Badge>
          )}
        </span>
      </td>
      <td data-number="">{slice.cycleCount}</td>
      <td data-number="">{slice.rework.length}</td>
      <td data-number="">{elapsedSeconds !== null && formatDuration(elapsedSeconds * 1000)}</td>
    </tr>
  );
}

export function Slices({ slices }: Trail): ReactElement {
  return (
    <Section title="Slices" count={slices.length}>
      <div className="tl-panel">
        <table className="tl-table">
          <thead>
            <tr>
              <th scope="col">Slice</th>
              <th scope="col">State</th>
              <th scope="col">Gates</th>
              {['Cycles', 'Rework', 'Time'].map((name) => (
                <th key={name} scope="col" data-number="">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {slices.map((slice) => (
              <SliceRow key={slice.id} slice={slice} />
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
