import type { ReactElement } from 'react';
import { graphql } from '../client/graphql.ts';
import { useAnswer } from '../client/use-answer.ts';
import { ReasonFields, Reasons } from '../reasons/Reasons.tsx';
import { Loaded } from '../ui/states.tsx';

const GoalReasonsQuery = graphql(
  `
  query GoalReasons($id: ID!) { goal(id: $id) { id reasons { ...ReasonFields } } }
`,
  [ReasonFields],
);

interface Props {
  id: string;
  shown?: number;
  request?: string | null;
}

/** Choosing reasons reads many steps, so they are fetched apart from what stands around them. */
export function GoalReasons({ id, ...rest }: Props): ReactElement {
  return (
    <Loaded answer={useAnswer(GoalReasonsQuery, { id })}>
      {({ goal }) =>
        goal?.reasons.length ? (
          <Reasons reasons={goal.reasons} {...rest} />
        ) : (
          <p className="tl-muted">No reason is recorded.</p>
        )
      }
    </Loaded>
  );
}
