import type { ReactElement, ReactNode } from 'react';
import { usePages } from '../client/use-pages.ts';
import { Link } from '../location/Link.tsx';
import { formatNumber } from '../ui/format.ts';
import { More } from '../ui/More.tsx';
import { TasksQuery } from './summary.ts';
import { TaskLabel } from './TaskLabel.tsx';

interface Props {
  view: 'traces' | 'task';
  current: string | undefined;
  children?: ReactNode;
}

/** The tasks, most recently active first. The pane beside it reports a failure for both. */
export function TaskRail({ view, current, children }: Props): ReactElement | null {
  const { data: pages, error } = usePages(TasksQuery, {}, ({ tasks }) => tasks);
  if (error || pages?.total === 0) return null;
  return (
    <div className="tl-rail" data-scroll="">
      {children}
      {pages && <span className="tl-label">Tasks · {formatNumber(pages.total)}</span>}
      {pages?.items.map((task) => (
        <Link
          key={task.id}
          to={{ view, task: task.id }}
          className="tl-rail-item"
          aria-current={task.id === current || undefined}
        >
          <TaskLabel task={task} />
        </Link>
      ))}
      {pages && <More pages={pages} />}
    </div>
  );
}
