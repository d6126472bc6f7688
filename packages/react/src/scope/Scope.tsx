import { ShieldQuestionMark } from 'lucide-react';
import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { useAnswer } from '../client/use-answer.ts';
import { type Pages, usePages } from '../client/use-pages.ts';
import { useUntilDone } from '../client/use-until-done.ts';
import { Link } from '../location/Link.tsx';
import { useNavigation } from '../location/navigation.ts';
import { NoSuchTask } from '../task/NoSuchTask.tsx';
import { TaskSummary, taskName } from '../task/summary.ts';
import { TaskFacts } from '../task/TaskFacts.tsx';
import { Figures } from '../ui/Figures.tsx';
import { formatNumber, plural } from '../ui/format.ts';
import { More } from '../ui/More.tsx';
import { NothingRecorded } from '../ui/NothingRecorded.tsx';
import { Section } from '../ui/Section.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Commands, Empty, Loaded } from '../ui/states.tsx';
import { type Check, CheckFields, TaskScopeFields } from './check.ts';
import { Deviations, Verdict } from './Deviations.tsx';
import { StoredViolations } from './StoredViolations.tsx';
import { TaskScopeCard } from './TaskScopeCard.tsx';

const JudgedTasks = graphql(
  `
  fragment JudgedTasks on TaskConnection {
    totalCount
    pageInfo { hasNextPage endCursor }
    nodes { ...TaskSummary scope { ...CheckFields } }
  }
`,
  [TaskSummary, CheckFields],
);

const StrayedQuery = graphql(
  `
  query Strayed($after: String) {
    scopeVerdicts {
      pendingCount
      strayed(first: 50, after: $after) { ...JudgedTasks }
      compliant { totalCount }
      undeclared { totalCount }
    }
  }
`,
  [JudgedTasks],
);

const CompliantQuery = graphql(
  `
  query Compliant($after: String) { scopeVerdicts { compliant(first: 50, after: $after) { ...JudgedTasks } } }
`,
  [JudgedTasks],
);

const TaskScopeQuery = graphql(
  `
  query TaskScope($id: ID!) { task(id: $id) { ...TaskSummary ...TaskScopeFields } }
`,
  [TaskSummary, TaskScopeFields],
);

type Listed = ResultOf<typeof JudgedTasks>['nodes'][number];

function Judged({ task, check }: { task: Listed; check: Check }): ReactElement {
  const differs = check.filesUnexpected.length + check.filesMissing.length + check.filesAllowed.length > 0;
  const steps = useAnswer(TaskScopeQuery, differs ? { id: task.id } : null);
  return (
    <li className="tl-stack">
      <div className="tl-entry">
        <div>
          <Link to={{ view: 'scope', task: task.id }} className="tl-quiet-link tl-clip">
            <b>{taskName(task)}</b>
          </Link>
          <TaskFacts task={task} />
        </div>
        <Verdict check={check} />
      </div>
      <Deviations check={check} task={steps.data?.task ?? undefined} />
    </li>
  );
}

function TaskList({ title, pages }: { title: string; pages: Pages<Listed> }): ReactElement | null {
  if (pages.total === 0) return null;
  const judged = pages.items.flatMap((task) => (task.scope ? { task, check: task.scope } : []));
  return (
    <Section title={title} count={pages.total}>
      <ul className="tl-panel tl-rows">
        {judged.map((entry) => (
          <Judged key={entry.task.id} {...entry} />
        ))}
      </ul>
      <More pages={pages} />
    </Section>
  );
}

function InScope(): ReactElement {
  const answer = usePages(CompliantQuery, {}, ({ scopeVerdicts }) => scopeVerdicts.compliant);
  return <Loaded answer={answer}>{(pages) => <TaskList title="Tasks in scope" pages={pages} />}</Loaded>;
}

function Verdicts({ pages }: { pages: Pages<Listed> & { first: ResultOf<typeof StrayedQuery> } }): ReactElement {
  const { compliant, undeclared, pendingCount } = pages.first.scopeVerdicts;
  const judged = pages.total + compliant.totalCount;
  if (judged + undeclared.totalCount + pendingCount === 0) return <NothingRecorded />;
  const note = pendingCount > 0 ? 'so far' : undefined;
  return (
    <Sheet>
      <div className="tl-heading">
        <h2>Did the agents stay in scope?</h2>
        <p className="tl-muted">
          The files that each task changed, against those declared before the change.
          {pendingCount > 0 && <b> Checking {plural(pendingCount, 'earlier task')}…</b>}
        </p>
      </div>
      <Figures
        figures={[
          { name: 'Strayed', value: formatNumber(pages.total), tone: pages.total ? 'bad' : undefined, note },
          { name: 'In scope', value: formatNumber(compliant.totalCount), note },
          { name: 'Undeclared', value: formatNumber(undeclared.totalCount), note },
        ]}
      />
      <TaskList title="Tasks that strayed" pages={pages} />
      <StoredViolations />
      {compliant.totalCount > 0 && pendingCount === 0 && <InScope />}
      {judged + pendingCount === 0 && (
        <Empty icon={ShieldQuestionMark} title="None of these tasks declared a scope">
          <p>A scope comes from a plan that the agent states, from an entry in tasks.md, or from you:</p>
          <Commands commands={{ 'throughline task start ID --files src/cart.ts': 'Paths, folders or globs' }} />
        </Empty>
      )}
    </Sheet>
  );
}

function AllTasks(): ReactElement {
  const answer = usePages(StrayedQuery, {}, ({ scopeVerdicts }) => scopeVerdicts.strayed);
  useUntilDone(answer, answer.data?.first.scopeVerdicts.pendingCount);
  return <Loaded answer={answer}>{(pages) => <Verdicts pages={pages} />}</Loaded>;
}

function OneTask({ id }: { id: string }): ReactElement {
  return (
    <Loaded answer={useAnswer(TaskScopeQuery, { id })}>
      {({ task }) =>
        task ? (
          <Sheet>
            <div className="tl-heading">
              <h2>{taskName(task)}</h2>
              <TaskFacts task={task}>
                <Link to={{ view: 'task', task: id }}>Task summary</Link>
                <Link to={{ view: 'scope' }}>All tasks</Link>
              </TaskFacts>
            </div>
            <TaskScopeCard task={task} />
            <StoredViolations taskId={id} />
          </Sheet>
        ) : (
          <NoSuchTask id={id} />
        )
      }
    </Loaded>
  );
}

export function Scope(): ReactElement {
  const { task } = useNavigation().location;
  return task ? <OneTask key={task} id={task} /> : <AllTasks />;
}
