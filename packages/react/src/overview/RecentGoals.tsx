import type { ReactElement } from 'react';
import { Link } from '../location/Link.tsx';
import { Badge, type Tone } from '../ui/Badge.tsx';
import { plural } from '../ui/format.ts';
import { inline } from '../ui/Prose.tsx';
import { Section } from '../ui/Section.tsx';
import { Time } from '../ui/Time.tsx';
import type { Work } from './queries.ts';

type Goal = Work['recentGoals'][number];

const STATES: Record<Goal['state'], [name: string, tone: Tone, meaning: string]> = {
  ACTIVE: ['Active', 'live', 'Worked on in the last ten minutes'],
  COMMITTED: ['Committed', 'good', 'The agent made a commit, and changed nothing after it'],
  EDITED: ['Edited', 'warn', 'No commit is recorded after its last change. A person may have made one'],
  DISCUSSED: ['Discussed', 'plain', 'No edit or commit is recorded'],
};

function Row({ goal, known }: { goal: Goal; known: string[] }): ReactElement {
  const { id, title, state, updatedAt, agentIds, paths, commits, lastTestRun } = goal;
  const [name, tone, meaning] = STATES[state];
  // A subagent's id is its agent's and its own.
  const agents = [...new Set(agentIds.map((id) => known.find((name) => id.startsWith(`${name}:`)) ?? id))];
  return (
    <li className="tl-entry">
      <div>
        <Link to={{ view: 'goal', goal: id }} className="tl-quiet-link tl-clip" title={title}>
          <b>{inline(title)}</b>
        </Link>
        <p className="tl-meta">
          <Time at={updatedAt} />
          {agents.length > 0 && <span>{agents.length > 2 ? plural(agents.length, 'agent') : agents.join(', ')}</span>}
          {paths.length > 0 && <span>{plural(paths.length, 'file')}</span>}
          {commits.length > 0 && <span>{plural(commits.length, 'commit')}</span>}
          {lastTestRun?.status === 'PASSED' && <span title="Its last recorded test run">Tests passed</span>}
        </p>
      </div>
      {lastTestRun?.status === 'FAILED' && (
        <Badge tone="bad" title="Its last recorded test run">
          Tests failed
        </Badge>
      )}
      <Badge tone={tone} title={meaning}>
        {name}
      </Badge>
    </li>
  );
}

export function RecentGoals({ goals, agents }: { goals: Goal[]; agents: string[] }): ReactElement {
  return (
    <Section title="Recent goals" action={goals.length > 0 && <Link to={{ view: 'goal' }}>All goals</Link>}>
      <ul className="tl-panel tl-rows">
        {goals.length === 0 && <li className="tl-muted">None. A goal begins with a step that holds a prompt.</li>}
        {goals.map((goal) => (
          <Row key={goal.id} goal={goal} known={agents} />
        ))}
      </ul>
    </Section>
  );
}
