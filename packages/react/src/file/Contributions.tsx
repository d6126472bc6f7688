import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { GoalLink, GoalName } from '../goal/GoalLink.tsx';
import { Link } from '../location/Link.tsx';
import { plural } from '../ui/format.ts';
import { Prose } from '../ui/Prose.tsx';
import { Rows } from '../ui/Rows.tsx';
import { Time } from '../ui/Time.tsx';

export const ContributionFields = graphql(
  `
  fragment ContributionFields on Contribution {
    lines prompt
    goal { ...GoalName }
    revision { id traceId sourceAgentId createdAt }
  }
`,
  [GoalName],
);

type Contribution = ResultOf<typeof ContributionFields>;

/** The turns of one goal count as one. Its largest turn, which comes first, stands for it. */
function byGoal(contributions: Contribution[]): Contribution[] {
  const shares = new Map<string, Contribution>();
  for (const each of contributions) {
    const key = each.goal?.id ?? each.revision.id;
    const held = shares.get(key);
    shares.set(key, held ? { ...held, lines: held.lines + each.lines } : each);
  }
  return [...shares.values()].sort((a, b) => b.lines - a.lines);
}

/** What a file's lines were written for, largest share first. */
export function Contributions({ contributions }: { contributions: Contribution[] }): ReactElement {
  return (
    <Rows title="Its goals">
      {byGoal(contributions).map(({ lines, prompt, goal, revision }) => (
        <li key={revision.id}>
          {goal ? <GoalLink goal={goal} /> : prompt && <Prose text={prompt} length={160} />}
          <div className="tl-meta">
            <span>{plural(lines, 'line')}</span>
            <span>{revision.sourceAgentId?.split(':', 1)[0]}</span>
            <Time at={revision.createdAt} show="day" />
            {revision.traceId && <Link to={{ view: 'traces', trace: revision.traceId }}>Its step</Link>}
          </div>
        </li>
      ))}
    </Rows>
  );
}
