import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { useAnswer } from '../client/use-answer.ts';
import { Badge, type Tone } from '../ui/Badge.tsx';
import { formatDuration, formatName } from '../ui/format.ts';
import { OriginFields, Origins } from '../ui/Origins.tsx';
import { Section } from '../ui/Section.tsx';
import { Loaded } from '../ui/states.tsx';
import { FindingFields, Findings, type Gate, GateBadge, GateFields, gateName } from './audit.tsx';
import { SliceWork, SliceWorkFields } from './SliceWork.tsx';

const AuditQuery = graphql(
  `
  query Audit($id: ID!) {
    task(id: $id) {
      id
      audit {
        status passed gatesPassed
        gates { ...GateFields }
        earlierGates { ...GateFields }
        thinking { file metrics { name signal detail } }
        findings { ...FindingFields }
        origins { ...OriginFields }
        slice { ...SliceWorkFields }
      }
    }
  }
`,
  [GateFields, FindingFields, OriginFields, SliceWorkFields],
);

type Audit = NonNullable<ResultOf<typeof AuditQuery>['task']>['audit'];

function Gates({ title, gates }: { title: string; gates: Gate[] }): ReactElement | null {
  if (gates.length === 0) return null;
  return (
    <div className="tl-panel">
      <table className="tl-table">
        <thead>
          <tr>
            <th scope="col">{title}</th>
            <th scope="col">Result</th>
            <th scope="col">Detail</th>
          </tr>
        </thead>
        <tbody>
          {gates.map((gate) => (
            <tr key={gate.source + gate.gateId}>
              <th scope="row">
                <b>{gateName(gate.gateId)}</b>
              </th>
              <td>
                <GateBadge gate={gate} />
              </td>
              <td>
                <span className="tl-meta">
                  {gate.invocation && <code>{gate.invocation}</code>}
                  <span>{gate.detail}</span>
                  {gate.elapsedSeconds !== null && <span>{formatDuration(gate.elapsedSeconds * 1000)}</span>}
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

const signalTone = (signal: string): Tone => (signal === 'GOOD' ? 'good' : signal === 'UNKNOWN' ? 'plain' : 'warn');

function Thinking({ report }: { report: Audit['thinking'][number] }): ReactElement {
  return (
    <div className="tl-panel tl-stack">
      <p className="tl-row">
        <b>Thinking</b> <span className="tl-meta">{report.file}</span>
      </p>
      <dl className="tl-metrics">
        {report.metrics.map(({ name, signal, detail }) => (
          <div key={name}>
            <dt>
              {formatName(name.replace(/[A-Z]/g, '_$&'))} <Badge tone={signalTone(signal)}>{formatName(signal)}</Badge>
            </dt>
            <dd className="tl-meta">{detail}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** Whether the evidence is all there, and whether it is good, are two answers. */
function Verdicts({ audit }: { audit: Audit }): ReactElement {
  const undecided = audit.gatesPassed === null && audit.findings.every(({ severity }) => severity !== 'VIOLATION');
  return (
    <span className="tl-row">
      <Badge tone={audit.status === 'COMPLETE' ? 'good' : 'warn'}>{formatName(audit.status)}</Badge>
      <Badge tone={audit.passed ? 'good' : undecided ? 'plain' : 'bad'}>
        {audit.passed ? 'Passed' : undecided ? 'Gates not all run' : 'Not passed'}
      </Badge>
    </span>
  );
}

export function Evidence({ taskId }: { taskId: string }): ReactElement {
  const answer = useAnswer(AuditQuery, { id: taskId });
  const audit = answer.data?.task?.audit.status === 'MISSING' ? undefined : answer.data?.task?.audit;
  return (
    <Section title="Evidence" action={audit && <Verdicts audit={audit} />}>
      <Loaded answer={answer}>
        {() =>
          audit ? (
            <>
              <Origins notes={audit.origins} />
              {audit.findings.length > 0 && <Findings findings={audit.findings} />}
              <Gates title="Gate" gates={audit.gates} />
              <Gates title="Gate, from an earlier batch" gates={audit.earlierGates} />
              {audit.slice && <SliceWork slice={audit.slice} />}
              {audit.thinking.map((report) => (
                <Thinking key={report.file} report={report} />
              ))}
            </>
          ) : (
            <p className="tl-panel tl-muted">
              No gate run, thinking export or pipeline trail is recorded for this task.
            </p>
          )
        }
      </Loaded>
    </Section>
  );
}
