import { ShieldQuestionMark } from 'lucide-react';
import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { useAnswer } from '../client/use-answer.ts';
import { type Pages, usePages } from '../client/use-pages.ts';
import { Link } from '../location/Link.tsx';
import { useNavigation } from '../location/navigation.ts';
import { NoSuchTask } from '../task/NoSuchTask.tsx';
import { TaskSummary, taskName } from '../task/summary.ts';
import { TaskFacts } from '../task/TaskFacts.tsx';
import { Figures } from '../ui/Figures.tsx';
import { formatNumber } from '../ui/format.ts';
import { More } from '../ui/More.tsx';
import { NothingRecorded } from '../ui/NothingRecorded.tsx';
import { Section } from '../ui/Section.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Commands, Empty, Loaded } from '../ui/states.tsx';
import { type Check, CheckFields, TaskScopeFields, worstFirst } from './check.ts';
import { Deviations, Verdict } from './Deviations.tsx';
import { StoredViolations } from './StoredViolations.tsx';
import { TaskScopeCard } from './TaskScopeCard.tsx';

const VerdictsQuery = graphql(
  `
  query Verdicts($after: String) {
    tasks(first: 100, after: $after) {
      totalCount
      pageInfo { hasNextPage endCursor }
      nodes { ...TaskSummary scope { ...CheckFields } }
    }
  }
`,
  [TaskSummary, CheckFields],
);

const TaskScopeQuery = graphql(
  `
  query TaskScope($id: ID!) { task(id: $id) { ...TaskSummary ...TaskScopeFields } }
`,
  [TaskSummary, TaskScopeFields],
);

type Listed = ResultOf<typeof VerdictsQuery>['tasks']['nodes'][number];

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

function Overview({ pages }: { pages: Pages<Listed> }): ReactElement {
  if (pages.total === 0) return <NothingRecorded />;
  const judged = pages.items
    .flatMap((task) => (task.scope ? { task, check: task.scope } : []))
    .sort((a, b) => worstFirst(a.check, b.check));
  const strayed = judged.filter(({ check }) => !check.isCompliant);
  const kept = judged.filter(({ check }) => check.isCompliant);
  const note = pages.more ? `of the latest ${formatNumber(pages.items.length)}` : undefined;
  const list = (title: string, entries: typeof judged) =>
    entries.length > 0 && (
      <Section title={title} count={entries.length}>
        <ul className="tl-panel tl-rows">
          {entries.map((entry) => (
            <Judged key={entry.task.id} {...entry} />
          ))}
        </ul>
      </Section>
    );
  return (
    <Sheet>
      <div className="tl-heading">
        <h2>Did the agents stay in scope?</h2>
        <p className="tl-muted">The files that each task changed, against those declared before the change.</p>
      </div>
      <Figures
        figures={[
          { name: 'Strayed', value: formatNumber(strayed.length), tone: strayed.length ? 'bad' : undefined, note },
          { name: 'In scope', value: formatNumber(kept.length), note },
          { name: 'Undeclared', value: formatNumber(pages.items.length - judged.length), note },
        ]}
      />
      {list('Tasks that strayed', strayed)}
      <StoredViolations shown={pages.items.map(({ id }) => id)} />
      {list('Tasks in scope', kept)}
      {judged.length === 0 && (
        <Empty icon={ShieldQuestionMark} title="None of these tasks declared a scope">
          <p>A scope comes from a plan that the agent states, from an entry in tasks.md, or from you:</p>
          <Commands commands={{ 'throughline task start ID --files src/cart.ts': 'Paths, folders or globs' }} />
        </Empty>
      )}
      <More pages={pages} />
    </Sheet>
  );
}

function AllTasks(): ReactElement {
  const answer = usePages(VerdictsQuery, {}, ({ tasks }) => tasks);
  return <Loaded answer={answer}>{(pages) => <Overview pages={pages} />}</Loaded>;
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
            <StoredViolations taskId={id} shown={[id]} />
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
