import { Bot } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from '../location/Link.tsx';
import { shortId } from '../ui/format.ts';
import { Time } from '../ui/Time.tsx';
import type { Step } from './step.ts';

export function AgentLink({ agent }: { agent: string }): ReactElement {
  return (
    <Link to={{ view: 'traces', agent }} className="tl-quiet-link tl-agent">
      <Bot size={13} />
      {agent}
    </Link>
  );
}

export function TaskLink({ task }: { task: string }): ReactElement {
  return (
    <Link to={{ view: 'task', task }} className="tl-quiet-link">
      Task {shortId(task)}
    </Link>
  );
}

/** Who took a step, and as part of what. */
export function Byline({
  step,
}: {
  step: Pick<Step, 'agentId' | 'model' | 'taskId' | 'sessionId' | 'timestamp'>;
}): ReactElement {
  return (
    <div className="tl-meta">
      <AgentLink agent={step.agentId} />
      {step.model && <span>{step.model}</span>}
      <TaskLink task={step.taskId} />
      {step.sessionId && (
        <Link to={{ view: 'traces', session: step.sessionId }} className="tl-quiet-link">
          Session {shortId(step.sessionId)}
        </Link>
      )}
      <Time at={step.timestamp} />
    </div>
  );
}
