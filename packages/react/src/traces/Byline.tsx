import { Bot } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from '../location/Link.tsx';
import { shortId } from '../ui/format.ts';
import { Time } from '../ui/Time.tsx';
import type { Step } from './step.ts';

export function AgentLink({ agent }: { agent: string }): ReactElement {
  return (
    <Link to={{ view: 'traces', agent }} className="tl-quiet-link tl-agent" title={agent}>
      <Bot size={13} />
      {shortId(agent)}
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

type Signed = Pick<Step, 'agentId' | 'model' | 'taskId' | 'sessionId' | 'timestamp'> & Partial<Pick<Step, 'origins'>>;

/** Whose word a step is, where this machine didn't observe it. */
export const toldBy = ({ origins }: Signed): Step['origins'][number] | undefined =>
  origins?.find(({ type }) => type === 'TOLD');

/** Who took a step, as part of what, and on whose word. */
export function Byline({ step }: { step: Signed }): ReactElement {
  const told = toldBy(step);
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
      {told && <span title={told.text}>from {told.origin.text}</span>}
    </div>
  );
}
