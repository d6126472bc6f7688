import type { ReactElement } from 'react';
import { plural, shortId } from '../ui/format.ts';
import { Highlight } from '../ui/Highlight.tsx';
import { Time } from '../ui/Time.tsx';
import { type Task, taskName } from './summary.ts';

/** A task as one entry of a list. */
export function TaskLabel({ task }: { task: Task }): ReactElement {
  return (
    <span className="tl-task-label" title={task.title ?? task.id}>
      <span className="tl-clip">
        <Highlight text={taskName(task)} />
      </span>{' '}
      <span className="tl-meta">
        <span className="tl-clip">
          <Highlight text={shortId(task.id)} />
        </span>{' '}
        <span>{plural(task.stepCount, 'step')}</span> {task.updatedAt && <Time at={task.updatedAt} show="day" />}
      </span>
    </span>
  );
}
