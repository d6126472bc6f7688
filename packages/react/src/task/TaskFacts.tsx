import type { ReactElement, ReactNode } from 'react';
import { AgentLink } from '../traces/Byline.tsx';
import { plural, shortId } from '../ui/format.ts';
import { Time } from '../ui/Time.tsx';
import type { Task } from './summary.ts';

const AGENTS_SHOWN = 3;

/** A task's id, agents and date, on one line. */
export function TaskFacts({ task, children }: { task: Task; children?: ReactNode }): ReactElement {
  const others = task.agentIds.length - AGENTS_SHOWN;
  return (
    <div className="tl-meta">
      <code title={task.id}>{shortId(task.id)}</code>
      {task.agentIds.slice(0, AGENTS_SHOWN).map((agent) => (
        <AgentLink key={agent} agent={agent} />
      ))}
      {others > 0 && <span>and {plural(others, 'more agent')}</span>}
      {task.updatedAt && <Time at={task.updatedAt} />}
      {children}
    </div>
  );
}
