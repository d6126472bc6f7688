import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { GoalLink, GoalName } from '../goal/GoalLink.tsx';
import { ReasonFields, Reasons } from '../reasons/Reasons.tsx';
import { Byline } from '../traces/Byline.tsx';
import { StepLink } from '../traces/StepLink.tsx';
import { PromptWithheld } from '../traces/words.tsx';
import { Badge } from '../ui/Badge.tsx';
import { OriginFields, Origins } from '../ui/Origins.tsx';
import { Time } from '../ui/Time.tsx';
import { Attested, AttestedFields } from './Attested.tsx';

export const AccountFields = graphql(
  `
  fragment AccountFields on Why {
    path line grade
    goal { ...GoalName }
    goalPart
    reasons { ...ReasonFields }
    origins { ...OriginFields }
    attestations { ...AttestedFields }
    revision { id sourceAgentId artifact { id path } }
    commit { sha subject author authoredAt historyCut }
    trace { id promptWithheld stepNumber decision taskId sessionId agentId model timestamp }
    witness { id stepNumber decision taskId sessionId agentId model timestamp }
  }
`,
  [GoalName, ReasonFields, OriginFields, AttestedFields],
);

type Why = ResultOf<typeof AccountFields>;

/** Each grade that falls short of a recorded edit, with all that it does show. */
const DOUBTS: Partial<Record<Why['grade'], { name: string; text: string }>> = {
  REPEATED: { name: 'A copy', text: 'It repeats what the step below wrote. Who made the copy is not recorded.' },
  ATTESTED: { name: 'Attested', text: 'Another tool names the agent, which cannot be checked here.' },
  DELEGATED: {
    name: 'Delegated',
    text: 'The step below sent a subagent to this file, whose own steps are not recorded.',
  },
  COMMITTED_IN: {
    name: 'Committed in a session',
    text: 'The session below made its commit or was open then, and may not have written it.',
  },
};

const UNKNOWN = { name: 'Writer unknown', text: 'A person may have written it, or an agent that was not recorded.' };

const HISTORY_CUTS = {
  SHALLOW: 'Or an earlier commit: this shallow clone ends here.',
  MISSING_OBJECT: "Or an earlier commit: this clone lacks an object, so renames can't be followed.",
};

function Evidence({ why }: { why: Why }): ReactElement | null {
  const { grade, revision, line } = why;
  const step = revision ? why.trace : why.witness;
  const doubt = isWritten(why) ? null : (DOUBTS[grade] ?? UNKNOWN);
  return (
    <div className="tl-evidence" data-tone={doubt ? 'warn' : undefined}>
      {doubt ? (
        <p>
          <Badge tone="warn">{doubt.name}</Badge> No recorded edit put{' '}
          {line ? 'this line here' : 'any line in this file'}. {doubt.text}
        </p>
      ) : (
        <span className="tl-label">
          {line ? 'Written by' : 'Largest recorded part written by'}
          {grade === 'MOVED' && `, in ${revision?.artifact.path}, from where it moved`}
        </span>
      )}
      {grade === 'ATTESTED' && <Attested shares={why.attestations} counted={!line} />}
      {grade === 'ATTESTED' && step && <span className="tl-label">Nearest step of that session</span>}
      {step && <Byline step={step} />}
      {step && <StepLink step={step} />}
      {revision && !step && <p>{revision.sourceAgentId ?? 'An agent'}, whose step is not recorded.</p>}
    </div>
  );
}

function Commit({ commit }: Pick<Why, 'commit'>): ReactElement {
  if (!commit) return <p className="tl-muted">Not committed yet.</p>;
  return (
    <div className="tl-evidence">
      <span className="tl-label">Commit</span>
      <p className="tl-prose">{commit.subject}</p>
      <p className="tl-meta">
        <code>{commit.sha.slice(0, 7)}</code> <span>{commit.author}</span> <Time at={commit.authoredAt} />
      </p>
      {commit.historyCut && <p className="tl-muted">{HISTORY_CUTS[commit.historyCut]}</p>}
    </div>
  );
}

const isWritten = ({ grade }: Why): boolean => grade === 'WRITTEN' || grade === 'MOVED';

/** Why a line or a file exists: its goal, its reasons, and how sure that is. */
export function Account({ why, shown }: { why: Why; shown?: number }): ReactElement {
  const written = isWritten(why);
  return (
    <div className="tl-account">
      <Origins notes={why.origins} />
      {/* Weaker evidence is named first, so that the words below it aren't taken for those of the line's writer. */}
      {!written && <Evidence why={why} />}
      {why.goal && <GoalLink goal={{ ...why.goal, title: why.goalPart ?? why.goal.title }} />}
      <Reasons reasons={why.reasons} shown={shown} request={why.goal?.title} />
      {why.reasons.length === 0 && (why.revision || why.commit) && <p className="tl-muted">No reason is recorded.</p>}
      {why.trace?.promptWithheld && <PromptWithheld />}
      {written && <Evidence why={why} />}
      {why.line && <Commit commit={why.commit} />}
    </div>
  );
}
