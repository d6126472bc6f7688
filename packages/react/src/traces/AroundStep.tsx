import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { graphql } from '../client/graphql.ts';
import { useAnswer } from '../client/use-answer.ts';
import { Link } from '../location/Link.tsx';
import { plural } from '../ui/format.ts';
import { Empty, Loaded } from '../ui/states.tsx';
import { type Step, StepFields } from './step.ts';
import { TaskHeading } from './TaskHeading.tsx';
import { Timeline } from './Timeline.tsx';

export const StepQuery = graphql(
  `
  query Step($id: ID!) {
    trace(id: $id) { ...StepFields }
    traceStatus(id: $id)
  }
`,
  [StepFields],
);

const LeadInQuery = graphql(`
  query LeadIn($taskId: ID!, $until: DateTime!) {
    traces(filter: { taskId: $taskId, until: $until }, order: NEWEST_FIRST, first: 20) {
      totalCount
      nodes { id timestamp }
    }
  }
`);

const ABSENCES: Record<string, string> = {
  ERASED: 'This step was erased.',
  EXPIRED: 'This step was older than the retention period, and was pruned.',
};

export function NoSuchStep({ status }: { status: string }): ReactElement {
  return (
    <Empty icon={SearchX} title="No such step">
      <p>
        {ABSENCES[status] ?? 'No step here has this id. It may belong to another repository, or not be imported yet.'}
      </p>
    </Empty>
  );
}

/** A step's task, opened a few steps before it, however deep in the task it lies. */
export function AroundStep({ step }: { step: Step }): ReactElement {
  const { taskId } = step;
  const leadIn = useAnswer(LeadInQuery, { taskId, until: step.timestamp }, { follow: 'start' });
  return (
    <Loaded answer={leadIn}>
      {({ traces: { nodes, totalCount } }) => {
        const earlier = totalCount - nodes.length;
        const first = earlier > 0 ? nodes.at(-1) : undefined;
        return (
          <Timeline
            key={`${taskId} ${first?.timestamp}`}
            filter={{ taskId, since: first?.timestamp }}
            heading={<TaskHeading id={taskId} />}
            current={step}
          >
            {first && (
              <p className="tl-meta">
                {plural(earlier, 'earlier step')}
                <Link to={{ view: 'traces', trace: first.id }}>Go back a little</Link>
                <Link to={{ view: 'traces', task: taskId }}>Read from the start</Link>
              </p>
            )}
          </Timeline>
        );
      }}
    </Loaded>
  );
}
