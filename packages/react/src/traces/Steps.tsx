import type { ReactElement } from 'react';
import { GoalLink } from '../goal/GoalLink.tsx';
import { useNavigation } from '../location/navigation.ts';
import { plural } from '../ui/format.ts';
import { QuotedContext } from '../ui/passage.ts';
import { Byline, toldBy } from './Byline.tsx';
import type { Entry } from './nest.ts';
import { StepCard } from './StepCard.tsx';
import type { Step } from './step.ts';
import { Prompt, PromptWithheld } from './words.tsx';

const sameTurn = (a: Step, b: Step): boolean =>
  a.prompt === b.prompt &&
  a.agentId === b.agentId &&
  a.taskId === b.taskId &&
  a.sessionId === b.sessionId &&
  toldBy(a)?.origin.text === toldBy(b)?.origin.text;

/** Step cards, with the agent, its prompt and their origin stated once for each turn, and the goal wherever it changes. */
export function Steps({ entries, goalId }: { entries: Entry[]; goalId?: string }): ReactElement {
  const { trace, quote } = useNavigation().location;
  return (
    <div className="tl-steps">
      {entries.map(({ step, threads }, i) => {
        const before = entries[i - 1]?.step;
        const newGoal = step.goal?.id === (before ? before.goal?.id : goalId) ? null : step.goal;
        return (
          <QuotedContext.Provider key={step.id} value={step.id === trace ? quote : undefined}>
            {(newGoal || !(before && sameTurn(before, step))) && (
              <div className="tl-turn">
                {newGoal && <GoalLink goal={newGoal} />}
                <Byline step={step} />
                {step.prompt && step.prompt !== before?.prompt && <Prompt text={step.prompt} />}
                {step.promptWithheld && <PromptWithheld />}
              </div>
            )}
            <StepCard step={step} current={step.id === trace} />
            {threads.map((thread) => (
              <details key={thread[0]?.step.id} className="tl-thread" open>
                <summary>
                  Subagent {thread[0]?.step.agentType ?? thread[0]?.step.agentId} · {plural(thread.length, 'step')}
                </summary>
                <Steps entries={thread} goalId={step.goal?.id} />
              </details>
            ))}
          </QuotedContext.Provider>
        );
      })}
    </div>
  );
}
