import { Fragment, type ReactElement } from 'react';
import { useNavigation } from '../location/navigation.ts';
import { plural } from '../ui/format.ts';
import { Byline } from './Byline.tsx';
import type { Entry } from './nest.ts';
import { StepCard } from './StepCard.tsx';
import type { Step } from './step.ts';
import { Prompt } from './words.tsx';

const sameTurn = (a: Step, b: Step): boolean =>
  a.prompt === b.prompt && a.agentId === b.agentId && a.taskId === b.taskId && a.sessionId === b.sessionId;

/** Step cards, with the agent and its prompt stated once for each turn. */
export function Steps({ entries }: { entries: Entry[] }): ReactElement {
  const { trace } = useNavigation().location;
  return (
    <div className="tl-steps">
      {entries.map(({ step, threads }, i) => {
        const before = entries[i - 1]?.step;
        return (
          <Fragment key={step.id}>
            {!(before && sameTurn(before, step)) && (
              <div className="tl-turn">
                <Byline step={step} />
                {step.prompt && step.prompt !== before?.prompt && <Prompt text={step.prompt} />}
              </div>
            )}
            <StepCard step={step} current={step.id === trace} />
            {threads.map((thread) => (
              <details key={thread[0]?.step.id} className="tl-thread" open>
                <summary>
                  Subagent {thread[0]?.step.agentType ?? thread[0]?.step.agentId} · {plural(thread.length, 'step')}
                </summary>
                <Steps entries={thread} />
              </details>
            ))}
          </Fragment>
        );
      })}
    </div>
  );
}
