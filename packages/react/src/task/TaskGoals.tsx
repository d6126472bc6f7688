import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { GoalLink, GoalName } from '../goal/GoalLink.tsx';
import { GoalReasons } from '../goal/GoalReasons.tsx';
import { plural } from '../ui/format.ts';
import { Rows } from '../ui/Rows.tsx';
import { Time } from '../ui/Time.tsx';

export const TaskGoalFields = graphql(
  `
  fragment TaskGoalFields on Goal { ...GoalName paths startedAt }
`,
  [GoalName],
);

/** How many goals come with their reasons: those that changed the most files. */
const EXPLAINED = 3;

export function TaskGoals({ goals }: { goals: ResultOf<typeof TaskGoalFields>[] }): ReactElement {
  const explained = goals.toSorted((a, b) => b.paths.length - a.paths.length).slice(0, EXPLAINED);
  return (
    <Rows title="Goals">
      {goals.map((goal) => (
        <li key={goal.id} className="tl-stack">
          <div className="tl-entry">
            <div>
              <GoalLink goal={goal} />
            </div>
            <span className="tl-meta">
              {goal.paths.length > 0 ? plural(goal.paths.length, 'file') : 'No recorded edit'}
              <Time at={goal.startedAt} show="day" />
            </span>
          </div>
          {explained.includes(goal) && <GoalReasons id={goal.id} shown={2} />}
        </li>
      ))}
    </Rows>
  );
}
