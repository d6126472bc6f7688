import { ListTree, Waypoints } from 'lucide-react';
import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { useFilePlace } from '../file/use-file-place.ts';
import { Link } from '../location/Link.tsx';
import { TaskSummary } from '../task/summary.ts';
import { TaskLabel } from '../task/TaskLabel.tsx';
import { AgentLink } from '../traces/Byline.tsx';
import { StepNumber } from '../traces/StepNumber.tsx';
import { Prompt, PromptWithheld } from '../traces/words.tsx';
import { plural } from '../ui/format.ts';
import { inline, Prose } from '../ui/Prose.tsx';
import { Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Time } from '../ui/Time.tsx';
import { GoalReasons } from './GoalReasons.tsx';

export const GoalFields = graphql(
  `
  fragment GoalFields on Goal {
    id title titleSource startedAt stepCount agentIds sessionIds branches paths
    request { id }
    plan { id text trace { id stepNumber } }
    turns { id prompt promptWithheld timestamp }
    tasks { ...TaskSummary }
    commits { sha subject trace { id stepNumber } }
  }
`,
  [TaskSummary],
);

type Goal = ResultOf<typeof GoalFields>;

const TITLE_SOURCES: Record<Goal['titleSource'], string> = {
  PLAN: 'its plan',
  PULL_REQUEST: 'its pull request',
  COMMIT: 'a commit',
  BRANCH: 'its branch',
  REQUEST: 'a prompt',
  REPLY: "the agent's reply",
  FILES: 'its files',
};

function Heading({ goal }: { goal: Goal }): ReactElement {
  const clients = new Set(goal.agentIds.map((id) => id.split(':', 1)[0] ?? id));
  return (
    <div className="tl-entry tl-goal-head">
      <div className="tl-heading">
        <h2>{inline(goal.title)}</h2>
        <div className="tl-meta">
          {[...clients].map((agent) => (
            <AgentLink key={agent} agent={agent} />
          ))}
          <Time at={goal.startedAt} />
          <span>
            {plural(goal.stepCount, 'step')} in {plural(goal.sessionIds.length, 'session')}
          </span>
          {goal.branches.length > 0 && <code>{goal.branches.join(', ')}</code>}
          <span>Titled after {TITLE_SOURCES[goal.titleSource]}</span>
        </div>
      </div>
      {goal.request && (
        <Link to={{ view: 'lineage', artifact: goal.request.id }} className="tl-button">
          <Waypoints size={14} /> Show in the graph
        </Link>
      )}
      <Link to={{ view: 'traces', trace: goal.id }} className="tl-button">
        <ListTree size={14} /> Read the steps
      </Link>
    </div>
  );
}

function Results({ goal: { paths, commits, tasks } }: { goal: Goal }): ReactElement {
  const placeOf = useFilePlace();
  return (
    <div className="tl-goal-column">
      <Rows title="Files" none="No edit is recorded.">
        {paths.map((path) => (
          <li key={path}>
            <Link to={placeOf(path)} className="tl-quiet-link">
              <code>{path}</code>
            </Link>
          </li>
        ))}
      </Rows>
      <Rows title="Commits" none="No step of it made a commit.">
        {commits.map(({ sha, subject, trace }, i) => (
          <li key={i} className="tl-entry">
            <div>
              {sha && <code className="tl-muted">{sha.slice(0, 7)}</code>}{' '}
              {subject || <span className="tl-muted">Its message is not recorded</span>}
            </div>
            <StepNumber step={trace} />
          </li>
        ))}
      </Rows>
      <Rows title="Tasks">
        {tasks.map((task) => (
          <li key={task.id}>
            <Link to={{ view: 'task', task: task.id }} className="tl-quiet-link">
              <TaskLabel task={task} />
            </Link>
          </li>
        ))}
      </Rows>
    </div>
  );
}

/** One goal: what was asked and agreed on the left, what came of it on the right. */
export function GoalSheet({ goal }: { goal: Goal }): ReactElement {
  const { plan, turns } = goal;
  const opening = turns.find(({ id }) => id === goal.id);
  const request = opening?.prompt;
  const followUps = turns.filter(({ id, prompt }) => id !== goal.id && prompt);
  return (
    <Sheet>
      <Heading goal={goal} />
      <div className="tl-goal-columns">
        <div className="tl-goal-column">
          {request ? (
            <Prompt label="Request" text={request} />
          ) : opening?.promptWithheld ? (
            <PromptWithheld what="request" />
          ) : (
            <p className="tl-muted">Its request is not held here.</p>
          )}
          <Section title="Reasons">
            <GoalReasons id={goal.id} request={request} />
          </Section>
          {plan?.text && (
            <Section title="What the person accepted" action={<StepNumber step={plan.trace} />}>
              <div className="tl-panel">
                <Prose text={plan.text} length={900} />
              </div>
            </Section>
          )}
          <Rows title="Follow-up requests">
            {followUps.map(({ id, prompt, timestamp }) => (
              <li key={id} className="tl-entry">
                <div>
                  <Prose text={prompt ?? ''} length={200} />
                </div>
                <Link to={{ view: 'traces', trace: id }}>
                  <Time at={timestamp} />
                </Link>
              </li>
            ))}
          </Rows>
        </div>
        <Results goal={goal} />
      </div>
    </Sheet>
  );
}
