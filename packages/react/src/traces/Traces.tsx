import type { ReactElement } from 'react';
import { useAnswer } from '../client/use-answer.ts';
import { Link } from '../location/Link.tsx';
import { useNavigation } from '../location/navigation.ts';
import { useSubject } from '../location/trail.tsx';
import { TaskRail } from '../task/TaskRail.tsx';
import { shortId } from '../ui/format.ts';
import { Highlighting } from '../ui/Highlight.tsx';
import { Loaded } from '../ui/states.tsx';
import { AroundStep, NoSuchStep, StepQuery } from './AroundStep.tsx';
import { Hits } from './Hits.tsx';
import { TaskHeading } from './TaskHeading.tsx';
import { Timeline } from './Timeline.tsx';

export function Traces(): ReactElement {
  const { task, session, agent, epic, trace, q, words } = useNavigation().location;
  const named = useAnswer(StepQuery, trace ? { id: trace } : null);
  useSubject({ task: named.data?.trace?.taskId });
  const filter = { taskId: task, sessionId: session, agentId: agent, epicId: epic };
  const within = Object.entries({ task, session, agent, epic })
    .flatMap(([kind, id]) => (id ? `${kind} ${shortId(id)}` : []))
    .join(', ');

  function pane(): ReactElement {
    if (trace) {
      return (
        <Highlighting search={words ?? q} wholeWords>
          <Loaded answer={named}>
            {(data) => (data.trace ? <AroundStep step={data.trace} /> : <NoSuchStep status={data.traceStatus} />)}
          </Loaded>
        </Highlighting>
      );
    }
    if (q) return <Hits query={q} filter={filter} within={within} />;
    const heading =
      task && !session && !agent && !epic ? (
        <TaskHeading id={task} />
      ) : (
        <h2 className="tl-clip">{within ? `Steps of ${within}` : 'Latest steps'}</h2>
      );
    return <Timeline key={JSON.stringify(filter)} filter={filter} heading={heading} />;
  }

  return (
    <div className="tl-split">
      <TaskRail view="traces" current={named.data?.trace?.taskId ?? task}>
        <Link to={{ view: 'traces' }} className="tl-rail-item" aria-current={!(within || trace || q) || undefined}>
          <b>Latest steps</b>
        </Link>
      </TaskRail>
      {pane()}
    </div>
  );
}
