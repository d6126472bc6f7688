import type { ReactElement } from 'react';
import { Link } from '../location/Link.tsx';
import { gateName } from '../task/audit.tsx';
import { Badge } from '../ui/Badge.tsx';
import { Prose } from '../ui/Prose.tsx';
import { Section } from '../ui/Section.tsx';
import { Time } from '../ui/Time.tsx';
import type { Trail } from './query.ts';

function Points({ label, points }: { label: string; points: string[] }): ReactElement | null {
  if (points.length === 0) return null;
  return (
    <div>
      <span className="tl-label">{label}</span>
      <ul className="tl-points">
        {points.map((point, i) => (
          <li key={i}>
            <Prose text={point} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Waiting({ escalations, retrospectives }: Trail): ReactElement {
  const count = escalations.length + retrospectives.length;
  return (
    <Section title="Waiting for a person" count={count}>
      {count === 0 && <p className="tl-panel tl-muted">No escalation or retrospective is waiting.</p>}
      <div className="tl-columns">
        {escalations.map(({ file, sliceId, gate, reason, recommendation, timestamp, attempts }) => (
          <div key={file} className="tl-panel tl-stack">
            <div className="tl-row">
              <Badge tone="bad">Escalation</Badge>
              <Link to={{ view: 'task', task: sliceId }}>{sliceId}</Link>
              <span className="tl-meta">
                {gate && <span>{gateName(gate)} gate</span>} {timestamp && <Time at={timestamp} />}
              </span>
            </div>
            {reason && <Prose text={reason} />}
            <Points
              label="Tried"
              points={attempts.map(({ action, result }) => [action, result].filter(Boolean).join(' → '))}
            />
            <Points label="Recommended" points={recommendation ? [recommendation] : []} />
            <p className="tl-meta">{file}</p>
          </div>
        ))}
        {retrospectives.map(({ file, prNumber, timestamp, ...lessons }) => (
          <div key={file} className="tl-panel tl-stack">
            <div className="tl-row">
              <Badge tone="warn">Retrospective</Badge>
              {prNumber !== null && <b>Pull request {prNumber}</b>}
              <span className="tl-meta">{timestamp && <Time at={timestamp} />}</span>
            </div>
            <Points label="Went well" points={lessons.wentWell} />
            <Points label="Needs improvement" points={lessons.needsImprovement} />
            <Points label="To approve" points={lessons.suggestions} />
            <p className="tl-meta">{file}</p>
          </div>
        ))}
      </div>
    </Section>
  );
}
