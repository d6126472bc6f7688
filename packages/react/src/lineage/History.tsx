import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { usePages } from '../client/use-pages.ts';
import { GoalLink, GoalName } from '../goal/GoalLink.tsx';
import { AgentLink } from '../traces/Byline.tsx';
import { StepStory, StoryFields } from '../traces/StepStory.tsx';
import { formatName } from '../ui/format.ts';
import { More } from '../ui/More.tsx';
import { Section } from '../ui/Section.tsx';
import { Loaded } from '../ui/states.tsx';
import { Time } from '../ui/Time.tsx';
import type { Artifact } from './artifact.ts';

const HistoryQuery = graphql(
  `
  query History($id: ID!, $after: String) {
    artifact(id: $id) {
      id
      history(first: 8, after: $after) {
        totalCount
        pageInfo { hasNextPage endCursor }
        nodes {
          id change createdAt sourceAgentId previousPath traceStatus
          artifact { id path }
          goal { ...GoalName }
          trace { ...StoryFields }
        }
      }
    }
  }
`,
  [GoalName, StoryFields],
);

type Revision = NonNullable<ResultOf<typeof HistoryQuery>['artifact']>['history']['nodes'][number];

/** One step often edits a file in several places. That is one entry. */
function byStep(revisions: Revision[]): { first: Revision; count: number }[] {
  const steps: { first: Revision; count: number }[] = [];
  const sameness = ({ id, trace, change, artifact }: Revision) => [trace?.id ?? id, change, artifact.id].join();
  for (const revision of revisions) {
    const last = steps.at(-1);
    if (last && sameness(last.first) === sameness(revision)) last.count++;
    else steps.push({ first: revision, count: 1 });
  }
  return steps;
}

export function History({ artifact }: { artifact: Artifact }): ReactElement | null {
  const answer = usePages(HistoryQuery, { id: artifact.id }, (data) => data.artifact?.history);
  const isRequest = artifact.path === null;
  // People write most requirements, and a plan's changes are filed under its request, so neither lack is worth a section.
  const expected = isRequest ? artifact.type === 'REQUEST' : artifact.type !== 'REQUIREMENT';
  if (!expected && !answer.error && !answer.data?.total) return null;
  return (
    <Section title={isRequest ? 'Changes made for it' : 'History'} count={answer.data?.total}>
      <Loaded answer={answer}>
        {(pages) => (
          <>
            {pages.total === 0 && <p className="tl-muted">No change by an agent is recorded.</p>}
            <ol className="tl-history">
              {byStep(pages.items).map(({ first: { id, trace, goal, ...revision }, count }, i, steps) => (
                <li key={id}>
                  {goal && !isRequest && goal.id !== steps[i - 1]?.first.goal?.id && <GoalLink goal={goal} />}
                  <div className="tl-meta">
                    <b>
                      {formatName(revision.change)}
                      {count > 1 && ` ${count} times`}
                    </b>
                    {revision.artifact.path !== artifact.path && <code>{revision.artifact.path}</code>}
                    {revision.previousPath && <span>from {revision.previousPath}</span>}
                    {revision.sourceAgentId && <AgentLink agent={revision.sourceAgentId} />}
                    <Time at={revision.createdAt} />
                  </div>
                  {trace ? (
                    <StepStory
                      trace={trace}
                      withPrompt={
                        !isRequest && trace.prompt !== goal?.title && trace.prompt !== steps[i - 1]?.first.trace?.prompt
                      }
                      length={240}
                    />
                  ) : (
                    <p className="tl-muted">
                      {revision.traceStatus
                        ? `Its step is ${revision.traceStatus.toLowerCase()}.`
                        : 'No step is recorded for it.'}
                    </p>
                  )}
                </li>
              ))}
            </ol>
            <More pages={pages} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
