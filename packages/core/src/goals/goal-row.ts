import type { GoalRow, Title, TurnRow } from '../records/index.ts';
import { termsOf } from '../text/index.ts';
import { titlesOf } from './title.ts';

const MAX_LABEL_LENGTH = 2_000;
const distinct = (values: readonly string[]): string[] => [...new Set(values)];

/** A goal, from its turns in order. */
export function goalRow(id: string, turns: readonly TurnRow[]): GoalRow {
  const titles = titlesOf(turns);
  const { text, source } = titles[0] as Title;
  const tasks = turns.flatMap((turn) => turn.tasks);
  const task_ids = distinct(tasks.map((task) => task.id));
  const worked = distinct(tasks.filter(({ named, edits }) => named && edits > 0).map((task) => task.id));
  /** Where a goal worked on several branches, each is named for its own part. */
  const hasOwnPart = (taskId: string): boolean =>
    tasks.some((task) => task.id === taskId && task.named) && worked.some((other) => other !== taskId);
  const branches = distinct(turns.flatMap((turn) => turn.branches));
  const names = turns.flatMap((turn, i) =>
    turn.names.filter((name) => (name.source === 'request' ? i === 0 : !['reply', 'branch'].includes(name.source))),
  );
  const terms = distinct([...titles, ...names].flatMap((name) => termsOf(name.text)));
  return {
    id,
    title: text,
    title_source: source,
    titles,
    turn_ids: turns.map((turn) => turn.id),
    task_ids,
    shares: task_ids.map((task_id) => ({
      task_id,
      edits: tasks.reduce((sum, task) => sum + (task.id === task_id ? task.edits : 0), 0),
      titles: hasOwnPart(task_id) ? titlesOf(turns, task_id) : titles,
    })),
    session_ids: distinct(turns.flatMap((turn) => turn.session_ids)),
    agent_ids: distinct(turns.flatMap((turn) => turn.agent_ids)).sort(),
    branches,
    paths: distinct(turns.flatMap((turn) => turn.paths)).sort(),
    commits: turns.flatMap((turn) => turn.commits),
    proposal: designOf(turns),
    step_count: tasks.reduce((sum, { steps }) => sum + steps, 0),
    started_at: turns[0]?.started_at ?? '',
    updated_at:
      turns
        .map((turn) => turn.updated_at)
        .sort()
        .at(-1) ?? '',
    label: ` ${terms.join(' ')}`.slice(0, MAX_LABEL_LENGTH),
  };
}

/**
 * The first plan that was accepted, else the proposal that set the work going: one accepted after a commit, or after
 * most of the files were changed, is about a detail. It covers the files of the turns that carried it out.
 */
function designOf(turns: readonly TurnRow[]): GoalRow['proposal'] {
  const begins = ({ accepted, paths }: TurnRow, i: number): boolean =>
    accepted !== null &&
    turns
      .slice(0, i)
      .every((earlier) => earlier.commits.length === 0 && earlier.paths.length < Math.max(1, paths.length));
  const first = turns.find(({ accepted }) => accepted?.kind === 'plan') ?? turns.find(begins);
  if (!first?.accepted) return null;
  const carrying = turns.filter(({ accepted }) => accepted?.trace_id === first.accepted?.trace_id);
  return { ...first.accepted, turn_id: first.id, paths: distinct(carrying.flatMap(({ paths }) => paths)).sort() };
}
