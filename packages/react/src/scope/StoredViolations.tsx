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

/** Single steps that left their own intent. A whole task's stored check would only repeat its present verdict. */
export function StoredViolations({ taskId }: { taskId?: string }): ReactElement | null {
  const answer = usePages(ViolationsQuery, { taskId }, ({ scopeChecks }) => scopeChecks);
  const checks = answer.data?.items.filter((check) => check.trace) ?? [];
  if (checks.length === 0 && !answer.error && !answer.data?.more) return null;
  return (
    <Section title="Steps that strayed">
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
