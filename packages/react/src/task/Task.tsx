import { ListTree } from 'lucide-react';
import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { useAnswer } from '../client/use-answer.ts';
import { Link } from '../location/Link.tsx';
import { useNavigation } from '../location/navigation.ts';
import { Prompt, PromptWithheld, Reasoning } from '../traces/words.tsx';
import { Figures } from '../ui/Figures.tsx';
import { formatCompact, formatDuration, formatNumber } from '../ui/format.ts';
import { NothingRecorded } from '../ui/NothingRecorded.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Loaded } from '../ui/states.tsx';
import { Changes } from './Changes.tsx';
import { Cost } from './Cost.tsx';
import { Evidence } from './Evidence.tsx';
import { NoSuchTask } from './NoSuchTask.tsx';
import { PrDescription } from './PrDescription.tsx';
import { TaskSummary, taskName } from './summary.ts';
import { TaskFacts } from './TaskFacts.tsx';
import { TaskGoalFields, TaskGoals } from './TaskGoals.tsx';
import { TaskRail } from './TaskRail.tsx';

const TaskQuery = graphql(
  `
  query Task($id: ID!) {
    task(id: $id) {
      ...TaskSummary
      epicId tokenCount durationMs sessionIds
      goals { ...TaskGoalFields }
      traces(first: 20) { nodes { id stepNumber prompt promptWithheld reasoningText reasoningSource } }
    }
  }
`,
  [TaskSummary, TaskGoalFields],
);

const LatestQuery = graphql(`
  query LatestTask { tasks(first: 1) { nodes { id } } }
`);

function Summary({ task }: { task: NonNullable<ResultOf<typeof TaskQuery>['task']> }): ReactElement {
  const { id, epicId, stepCount, tokenCount, durationMs } = task;
  // Steps that were logged outside any turn have no goal, so their own first words stand in.
  const opening = task.goals.length > 0 ? [] : task.traces.nodes;
  const prompt = opening.find((trace) => trace.prompt)?.prompt;
  const reasoned = opening.find((trace) => trace.reasoningText);
  return (
    <Sheet>
      <div className="tl-stack">
        <div className="tl-entry">
          <div className="tl-heading">
            <h2>{taskName(task)}</h2>
            <TaskFacts task={task}>
              {epicId && <Link to={{ view: 'coverage', epic: epicId }}>Coverage of {epicId}</Link>}
            </TaskFacts>
          </div>
          {stepCount > 0 && (
            <Link to={{ view: 'traces', task: id }} className="tl-button">
              <ListTree size={14} /> Read the steps
            </Link>
          )}
        </div>
        {prompt && prompt !== task.title && <Prompt label="First prompt" text={prompt} />}
        {task.traces.nodes.some((trace) => trace.promptWithheld) && <PromptWithheld />}
        {reasoned && <Reasoning trace={reasoned} from={`at step ${reasoned.stepNumber}`} length={360} />}
      </div>
      <TaskGoals goals={task.goals} />
      {stepCount > 0 && (
        <Figures
          figures={[
            { name: 'Steps', value: formatNumber(stepCount) },
            { name: 'Sessions', value: formatNumber(task.sessionIds.length) },
            { name: 'Output tokens', value: tokenCount === null ? 'Unknown' : formatCompact(tokenCount) },
            { name: 'Working time', value: durationMs === null ? 'Unknown' : formatDuration(durationMs) },
          ]}
        />
      )}
      <Changes taskId={id} />
      <Evidence taskId={id} />
      {stepCount > 0 && <Cost taskId={id} />}
      <PrDescription taskId={id} />
    </Sheet>
  );
}

export function Task(): ReactElement {
  const named = useNavigation().location.task;
  const latest = useAnswer(LatestQuery, named ? null : {}, { follow: 'start' });
  const id = named ?? latest.data?.tasks.nodes[0]?.id;
  const answer = useAnswer(TaskQuery, id ? { id } : null);
  return (
    <div className="tl-split">
      <TaskRail view="task" current={id} />
      {id ? (
        <Loaded answer={answer}>
          {({ task }) => (task ? <Summary key={id} task={task} /> : <NoSuchTask id={id} />)}
        </Loaded>
      ) : (
        <Loaded answer={latest}>{() => <NothingRecorded />}</Loaded>
      )}
    </div>
  );
}
