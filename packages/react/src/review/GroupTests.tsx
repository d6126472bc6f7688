import type { ReactElement } from 'react';
import { StepNumber } from '../traces/StepNumber.tsx';
import { TestVerdict } from '../traces/TestVerdict.tsx';
import { plural } from '../ui/format.ts';
import type { Group } from './query.ts';

type Run = Group['testRuns'][number];

function RunLine({ run, trace }: Run): ReactElement {
  return (
    <div className="tl-run">
      <div className="tl-meta">
        <TestVerdict run={run} />
        <code className="tl-clip" title={run.command}>
          {run.command}
        </code>
        <StepNumber step={trace} />
      </div>
      {run.failingTests.length > 0 && <p className="tl-meta">{run.failingTests.join(', ')}</p>}
    </div>
  );
}

/** The agent's last test run for a group, with the earlier ones folded. */
export function GroupTests({ runs }: { runs: Run[] }): ReactElement {
  const [last, ...earlier] = runs.toReversed();
  const failed = earlier.filter(({ run }) => run.status === 'FAILED').length;
  return (
    <div className="tl-evidence">
      <span className="tl-label">The agent's last test run</span>
      {last ? <RunLine {...last} /> : <p className="tl-muted">None is recorded.</p>}
      {earlier.length > 0 && (
        <details className="tl-folded">
          <summary>
            {plural(earlier.length, 'earlier run')}
            {failed > 0 && `, ${failed} failed`}
          </summary>
          {earlier.map((run, i) => (
            <RunLine key={i} {...run} />
          ))}
        </details>
      )}
    </div>
  );
}
