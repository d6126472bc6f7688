import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { Badge } from '../ui/Badge.tsx';
import { formatName, plural } from '../ui/format.ts';
import { gateName, SliceState } from './audit.tsx';

export const SliceWorkFields = graphql(`
  fragment SliceWorkFields on Slice {
    id state escalationReason
    cycles { number task testName red green faults testFiles codeFiles commits file }
    attempts { gate attempt passed detail findings { text stage severity path line } }
    rework { gate attempt action outcome }
  }
`);

type Slice = ResultOf<typeof SliceWorkFields>;

function Cycle({ cycle }: { cycle: Slice['cycles'][number] }): ReactElement {
  const { number, task, testName, red, green, faults, testFiles, codeFiles, commits } = cycle;
  const passed = green && faults.length === 0;
  return (
    <li className="tl-entry">
      <div>
        <p className="tl-prose">
          <b>TDD cycle {number}</b>
          {testName && `: ${testName}`}
        </p>
        <p className="tl-meta">
          {task && <span>Task {task}</span>}
          {[...new Set([...testFiles, ...codeFiles, ...commits.map((sha) => sha.slice(0, 8))])].map((name) => (
            <code key={name}>{name}</code>
          ))}
        </p>
        {faults.length > 0 && <p className="tl-prose">{faults.join('; ')}</p>}
      </div>
      {red !== null && <Badge tone={red ? 'plain' : 'warn'}>{red ? 'Red first' : 'No red phase'}</Badge>}
      <Badge tone={passed ? 'good' : 'bad'}>{passed ? 'Green' : 'Failed'}</Badge>
    </li>
  );
}

function ReviewFindings({ findings }: Pick<Slice['attempts'][number], 'findings'>): ReactElement {
  return (
    <ul className="tl-points" aria-label="Findings of the review">
      {findings.map(({ text, stage, severity, path, line }, i) => (
        <li key={i}>
          <p className="tl-prose">
            {severity && <b>{formatName(severity)}: </b>}
            {text}
          </p>
          <p className="tl-meta">
            {stage && <span>{formatName(stage)}</span>}
            {path && <code>{line ? `${path}:${line}` : path}</code>}
          </p>
        </li>
      ))}
    </ul>
  );
}

/** What a pipeline did for a slice: each TDD cycle, each try at the later gates, and the rework between them. */
export function SliceWork({ slice }: { slice: Slice }): ReactElement {
  return (
    <ul className="tl-panel tl-rows" aria-label="Work on the slice">
      <li className="tl-row">
        <b>Slice</b> <SliceState state={slice.state} />
        <span className="tl-meta">
          {plural(slice.cycles.length, 'TDD cycle')}, {plural(slice.rework.length, 'rework attempt')}
        </span>
        {slice.escalationReason && <p className="tl-prose">{slice.escalationReason}</p>}
      </li>
      {slice.cycles.map((cycle) => (
        <Cycle key={cycle.file} cycle={cycle} />
      ))}
      {slice.attempts.map(({ gate, attempt, passed, detail, findings }) => (
        <li key={`${gate} ${attempt}`} className="tl-entry">
          <div>
            <p className="tl-prose">
              <b>
                {gateName(gate)}, attempt {attempt}
              </b>
              : {detail}
            </p>
            {findings.length > 0 && <ReviewFindings findings={findings} />}
          </div>
          <Badge tone={passed ? 'good' : 'bad'}>{passed ? 'Passed' : 'Failed'}</Badge>
        </li>
      ))}
      {slice.rework.map(({ gate, attempt, action, outcome }) => (
        <li key={`${gate} ${attempt}`}>
          <p className="tl-prose">
            <b>
              {gateName(gate)}, rework {attempt}
            </b>
            {action && `: ${action}`}
          </p>
          {outcome && <p className="tl-meta">{outcome}</p>}
        </li>
      ))}
    </ul>
  );
}
