import { CircleHelp, SquareCheckBig } from 'lucide-react';
import type { ReactElement } from 'react';
import { GoalLink } from '../goal/GoalLink.tsx';
import { ArtifactLink } from '../lineage/labels.tsx';
import { Reasons } from '../reasons/Reasons.tsx';
import { Prompt } from '../traces/words.tsx';
import { plural } from '../ui/format.ts';
import { FileDiff } from './FileDiff.tsx';
import { GroupTests } from './GroupTests.tsx';
import type { Group, Note, Sides } from './query.ts';
import { Size } from './Size.tsx';

const COMMITS_SHOWN = 3;

function Commits({ commits }: Pick<Group, 'commits'>): ReactElement | null {
  if (commits.length === 0) return null;
  const rows = commits.map(({ sha, subject }) => (
    <p key={sha}>
      <code className="tl-muted">{sha.slice(0, 7)}</code> {subject}
    </p>
  ));
  return commits.length > COMMITS_SHOWN ? (
    <details className="tl-folded">
      <summary>{plural(commits.length, 'commit')}</summary>
      {rows}
    </details>
  ) : (
    <div className="tl-evidence">
      <span className="tl-label">{commits.length > 1 ? 'Commits' : 'Commit'}</span>
      {rows}
    </div>
  );
}

function Title({ group }: { group: Group }): ReactElement {
  if (group.kind === 'GOAL') return <GoalLink goal={group} />;
  const Icon = group.kind === 'TASK' ? SquareCheckBig : CircleHelp;
  return (
    <span className="tl-goal" data-plain="">
      <Icon size={14} /> {group.title}
    </span>
  );
}

/** One group's hunks, beside what they were for. */
export function GroupSection({ group, notes, sides }: { group: Group; notes: Note[]; sides: Sides }): ReactElement {
  const { kind, request, requirements, files } = group;
  const own = notes.filter(({ groupId }) => groupId === null || groupId === group.id);
  return (
    <section className="tl-group" data-group={group.id} tabIndex={-1}>
      <div className="tl-group-account tl-account">
        <div className="tl-evidence">
          <h3>
            <Title group={group} />
          </h3>
          <span className="tl-meta">
            {plural(files.length, 'file')} <Size {...group} />
          </span>
        </div>
        {kind === 'UNEXPLAINED' && (
          <p className="tl-muted">
            No recorded edit holds these lines. A person may have written them, or a tool, or an agent that was not
            recorded.
          </p>
        )}
        {request && <Prompt label="Request" text={request} length={300} />}
        <Reasons reasons={group.reasons} request={request} shown={2} />
        {requirements.length > 0 && (
          <div className="tl-evidence">
            <span className="tl-label">Serves</span>
            {requirements.map((requirement) => (
              <ArtifactLink key={requirement.id} artifact={requirement} />
            ))}
          </div>
        )}
        {kind !== 'UNEXPLAINED' && <GroupTests runs={group.testRuns} />}
        <Commits commits={group.commits} />
      </div>
      <div className="tl-stack">
        {files
          .toSorted((a, b) => Number(a.generated) - Number(b.generated))
          .map((file) => (
            <FileDiff key={file.path} file={file} notes={own} sides={sides} />
          ))}
      </div>
    </section>
  );
}
