import { Flag } from 'lucide-react';
import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { Link } from '../location/Link.tsx';
import { inline } from '../ui/Prose.tsx';

export const GoalName = graphql(`
  fragment GoalName on Goal { id title }
`);

export type NamedGoal = ResultOf<typeof GoalName>;

export function GoalLink({ goal }: { goal: NamedGoal }): ReactElement {
  return (
    <Link to={{ view: 'goal', goal: goal.id }} className="tl-quiet-link tl-goal">
      <Flag size={14} role="img" aria-label="Goal" />
      <span>{inline(goal.title)}</span>
    </Link>
  );
}
