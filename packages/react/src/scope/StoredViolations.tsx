import type { ReactElement } from 'react';
import { graphql } from '../client/graphql.ts';
import { usePages } from '../client/use-pages.ts';
import { AgentLink, TaskLink } from '../traces/Byline.tsx';
import { More } from '../ui/More.tsx';
import { Section } from '../ui/Section.tsx';
import { Loaded } from '../ui/states.tsx';
import { Time } from '../ui/Time.tsx';
import { CheckFields } from './check.ts';
import { Deviations, Verdict } from './Deviations.tsx';

const ViolationsQuery = graphql(
  `
  query Violations($taskId: ID, $after: String) {
    scopeChecks(filter: { taskId: $taskId, compliant: false }, first: 50, after: $after) {
      totalCount
      pageInfo { hasNextPage endCursor }
      nodes { ...CheckFields trace { id stepNumber decision } }
    }
  }
`,
  [CheckFields],
);

interface Props {
  taskId?: string;
  /** Tasks whose present verdict is already on show, so that their stored ones would only repeat it. */
  shown: string[];
}

/** Single steps that left their own intent, and tasks too old to be listed above. */
export function StoredViolations({ taskId, shown }: Props): ReactElement | null {
  const answer = usePages(ViolationsQuery, { taskId }, ({ scopeChecks }) => scopeChecks);
  const checks = answer.data?.items.filter((check) => check.trace || !shown.includes(check.taskId)) ?? [];
  if (checks.length === 0 && !answer.error && !answer.data?.more) return null;
  return (
    <Section title={checks.every(({ trace }) => trace) ? 'Steps that strayed' : 'Steps and earlier tasks that strayed'}>
      <Loaded answer={answer}>
        {(pages) => (
          <>
            {checks.map((check) => (
              <div key={check.id} className="tl-panel tl-stack">
                <div className="tl-meta">
                  <TaskLink task={check.taskId} />
                  {check.agentId && <AgentLink agent={check.agentId} />}
                  <Time at={check.timestamp} />
                  <span className="tl-spacer" />
                  <span className="tl-row">
                    <Verdict check={check} />
                  </span>
                </div>
                <Deviations check={check} step={check.trace} />
              </div>
            ))}
            <More pages={pages} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
