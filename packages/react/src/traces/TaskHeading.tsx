import type { ReactElement } from 'react';
import { graphql } from '../client/graphql.ts';
import { useAnswer } from '../client/use-answer.ts';
import { Link } from '../location/Link.tsx';
import { TaskSummary, taskName } from '../task/summary.ts';
import { plural, shortId } from '../ui/format.ts';

const TaskHeadingQuery = graphql(
  `
  query TaskHeading($id: ID!) { task(id: $id) { ...TaskSummary } }
`,
  [TaskSummary],
);

export function TaskHeading({ id }: { id: string }): ReactElement {
  const task = useAnswer(TaskHeadingQuery, { id }).data?.task;
  return (
    <>
      <h2 className="tl-clip">{task ? taskName(task) : `Task ${shortId(id)}`}</h2>
      {task && (
        <span className="tl-meta">
          {plural(task.stepCount, 'step')}
          <Link to={{ view: 'task', task: id }}>Task summary</Link>
        </span>
      )}
    </>
  );
}
