import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { Badge } from '../ui/Badge.tsx';
import { formatNumber } from '../ui/format.ts';

export const VerdictFields = graphql(`
  fragment VerdictFields on TestRun { command status passed failed skipped }
`);

const VERDICTS = {
  PASSED: { name: 'Tests passed', tone: 'good' },
  FAILED: { name: 'Tests failed', tone: 'bad' },
  UNKNOWN: { name: 'Tests ran, result unknown', tone: 'plain' },
} as const;

/** How one of the agent's test runs ended, by the runner's own output. */
export function TestVerdict({ run }: { run: ResultOf<typeof VerdictFields> }): ReactElement {
  const { name, tone } = VERDICTS[run.status];
  const count = { PASSED: run.passed, FAILED: run.failed, UNKNOWN: null }[run.status];
  return (
    <Badge tone={tone} title={run.command}>
      {name}
      {count ? `: ${formatNumber(count)}` : ''}
      {run.skipped ? `, ${formatNumber(run.skipped)} skipped` : ''}
    </Badge>
  );
}
