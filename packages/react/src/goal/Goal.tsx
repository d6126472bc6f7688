import { Flag, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { graphql } from '../client/graphql.ts';
import { useAnswer } from '../client/use-answer.ts';
import { useNavigation } from '../location/navigation.ts';
import { Empty, Loaded } from '../ui/states.tsx';
import { GoalRail } from './GoalRail.tsx';
import { GoalFields, GoalSheet } from './GoalSheet.tsx';

const GoalQuery = graphql(
  `
  query Goal($id: ID!) { goal(id: $id) { ...GoalFields } }
`,
  [GoalFields],
);

const LatestQuery = graphql(`
  query LatestGoal {
    changing: goals(filter: { hasChanges: true }, first: 1) { nodes { id } }
    goals(first: 1) { nodes { id } }
  }
`);

export function Goal(): ReactElement {
  const named = useNavigation().location.goal;
  const latest = useAnswer(LatestQuery, named ? null : {}, { follow: 'start' });
  const id = named ?? (latest.data?.changing.nodes[0] ?? latest.data?.goals.nodes[0])?.id;
  const answer = useAnswer(GoalQuery, id ? { id } : null);
  if (!id) {
    return (
      <Loaded answer={latest}>
        {() => (
          <Empty icon={Flag} title="No goals yet">
            <p>
              A goal is one thing that a person asked an agent for. <code>throughline import</code> finds them in your
              agents' transcripts.
            </p>
          </Empty>
        )}
      </Loaded>
    );
  }
  return (
    <div className="tl-split">
      <GoalRail current={answer.data?.goal?.id ?? id} />
      <Loaded answer={answer}>
        {({ goal }) =>
          goal ? (
            <GoalSheet key={goal.id} goal={goal} />
          ) : (
            <Empty icon={SearchX} title="No such goal">
              <p>No goal here has this id. It may belong to another repository, or not be imported yet.</p>
            </Empty>
          )
        }
      </Loaded>
    </div>
  );
}
