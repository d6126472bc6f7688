import { Waypoints } from 'lucide-react';
import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { useAnswer } from '../client/use-answer.ts';
import { AlsoServes } from '../lineage/AlsoServes.tsx';
import { ArtifactName } from '../lineage/artifact.ts';
import { Chain } from '../lineage/Chain.tsx';
import { FileLinks } from '../lineage/FileLinks.tsx';
import { Link } from '../location/Link.tsx';
import { Byline } from '../traces/Byline.tsx';
import { StepStory, StoryFields } from '../traces/StepStory.tsx';
import { Prompt } from '../traces/words.tsx';
import { plural } from '../ui/format.ts';
import { OriginFields, Origins } from '../ui/Origins.tsx';
import { Prose } from '../ui/Prose.tsx';
import { Section } from '../ui/Section.tsx';
import { Loaded } from '../ui/states.tsx';
import { Time } from '../ui/Time.tsx';

const WhyQuery = graphql(
  `
  query Why($path: String!, $line: Int) {
    why(path: $path, line: $line) {
      line match request chainTruncated
      revision { id sourceAgentId }
      commit { sha subject author authoredAt }
      trace { ...StoryFields taskId sessionId agentId model timestamp }
      origins { ...OriginFields }
      chain { ...ArtifactName url }
      fileLinks { ...ArtifactName }
      hops { basis evidence }
      requirements { ...ArtifactName }
      contributions { lines prompt revision { id traceId sourceAgentId createdAt } }
    }
  }
`,
  [ArtifactName, OriginFields, StoryFields],
);

type Reason = ResultOf<typeof WhyQuery>['why'];

const CONTRIBUTIONS_SHOWN = 8;

function LineOrigin({ why: { revision, trace, request, match } }: { why: Reason }): ReactElement {
  if (!revision) {
    return (
      <p className="tl-muted">
        Unknown. No recorded change holds this line: a person may have written it, or an agent that was not recorded.
      </p>
    );
  }
  if (!trace)
    return <p className="tl-muted">Written by {revision.sourceAgentId ?? 'an agent'}. Its step is not recorded.</p>;
  return (
    <div className="tl-stack">
      {match === 'REPEATED' && (
        <p className="tl-muted">A copy of lines that this step wrote. Who put them here is not recorded.</p>
      )}
      {match === 'MOVED' && <p className="tl-muted">Moved here from another file, where this step wrote it.</p>}
      <Byline step={trace} />
      {request && request !== trace.prompt && <Prompt label="The person's request" text={request} length={300} />}
      <StepStory trace={trace} length={360} />
    </div>
  );
}

function Contributions({ why: { contributions } }: { why: Reason }): ReactElement {
  const rest = contributions.length - CONTRIBUTIONS_SHOWN;
  return (
    <Section title="What was asked" count={contributions.length}>
      {contributions.length === 0 && <p className="tl-muted">No line of this file is in a recorded change.</p>}
      <ol className="tl-history">
        {contributions.slice(0, CONTRIBUTIONS_SHOWN).map(({ lines, prompt, revision }) => (
          <li key={revision.id}>
            <div className="tl-meta">
              <b>{plural(lines, 'line')}</b>
              <span>{revision.sourceAgentId}</span>
              <Time at={revision.createdAt} show="day" />
              {revision.traceId && <Link to={{ view: 'traces', trace: revision.traceId }}>Its step</Link>}
            </div>
            {prompt && <Prose text={prompt} length={160} />}
          </li>
        ))}
      </ol>
      {rest > 0 && <p className="tl-muted">And {plural(rest, 'smaller one')}.</p>}
    </Section>
  );
}

export function Why({ path, line }: { path: string; line: number | undefined }): ReactElement {
  const answer = useAnswer(WhyQuery, { path, line });
  return (
    <div className="tl-details" data-scroll="" aria-live="polite">
      <div className="tl-heading">
        <h2>{line ? `Why line ${line} exists` : 'Why this file exists'}</h2>
        {!line && <p className="tl-muted">Click a line to ask about it.</p>}
      </div>
      <Loaded answer={answer}>
        {({ why }) => {
          const { chain, commit } = why;
          return (
            <>
              <Origins notes={why.origins} />
              {why.line && <LineOrigin why={why} />}
              {chain.length > 1 && (
                <Section title="Chain">
                  <Chain chain={chain} hops={why.hops} truncated={why.chainTruncated} />
                </Section>
              )}
              <AlsoServes requirements={why.requirements} chain={chain} />
              <FileLinks links={why.fileLinks} />
              {!why.line && <Contributions why={why} />}
              {why.line && commit && (
                <Section title="Commit">
                  <p className="tl-prose">{commit.subject}</p>
                  <p className="tl-meta">
                    <code>{commit.sha.slice(0, 8)}</code> <span>{commit.author}</span> <Time at={commit.authoredAt} />
                  </p>
                </Section>
              )}
            </>
          );
        }}
      </Loaded>
      <div>
        <Link to={{ view: 'lineage', path }} className="tl-button">
          <Waypoints size={14} /> Show in the graph
        </Link>
      </div>
    </div>
  );
}
