import type { ReactElement } from 'react';
import { graphql } from '../client/graphql.ts';
import { usePages } from '../client/use-pages.ts';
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
      history(first: 5, after: $after) {
        totalCount
        pageInfo { hasNextPage endCursor }
        nodes {
          id change createdAt sourceAgentId previousPath traceStatus
          artifact { id path }
          trace { ...StoryFields }
        }
      }
    }
  }
`,
  [StoryFields],
);

export function History({ artifact }: { artifact: Artifact }): ReactElement {
  const answer = usePages(HistoryQuery, { id: artifact.id }, (data) => data.artifact?.history);
  const isRequest = artifact.path === null;
  return (
    <Section title={isRequest ? 'Changes made for it' : 'History'} count={answer.data?.total}>
      <Loaded answer={answer}>
        {(pages) => (
          <>
            {pages.total === 0 && <p className="tl-muted">No change by an agent is recorded.</p>}
            <ol className="tl-history">
              {pages.items.map(({ id, trace, ...revision }, i) => (
                <li key={id}>
                  <div className="tl-meta">
                    <b>{formatName(revision.change)}</b>
                    {revision.artifact.path !== artifact.path && <code>{revision.artifact.path}</code>}
                    {revision.previousPath && <span>from {revision.previousPath}</span>}
                    {revision.sourceAgentId && <AgentLink agent={revision.sourceAgentId} />}
                    <Time at={revision.createdAt} />
                  </div>
                  {trace ? (
                    <StepStory
                      trace={trace}
                      withPrompt={!isRequest && trace.prompt !== pages.items[i - 1]?.trace?.prompt}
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
