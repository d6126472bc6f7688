import { type AnyAggregate, type Context, type Group, getMap, type Match } from '../ports/index.ts';
import { STRETCH, type TallyRow } from '../records/index.ts';
import { byFirstKey, joinedSpans, sortedByKey } from './groups.ts';

/** A task with fewer steps than this is counted whole each time, and keeps no tally. */
const MIN_TALLIED = STRETCH;
/** Past this many changed stretches, one count of the whole task is quicker. */
const MAX_STRETCHES = 8;

/** Each key is the task, the agent, the session, the epic, the run and the stretch. */
function stepCounts(where: Match<'trace'>): AnyAggregate {
  return {
    from: 'trace',
    where,
    by: ['task_id', 'agent_id', 'session_id', 'epic_id', 'run', 'stretch'],
    min: ['timestamp'],
    max: ['timestamp', 'step_number'],
    sum: ['token_count', 'duration_ms'],
  };
}

/** Each key is the task, the agent, the session and the epic. */
export function revisionSpans(where: Match<'revision'>): AnyAggregate {
  const by = ['task_id', 'source_agent_id', 'session_id', 'epic_id'] as const;
  return { from: 'revision', where, by, min: ['created_at'], max: ['created_at'] };
}

/** What is new in one task. */
export class TaskChange {
  /** Each a run and the number of a stretch, as JSON. */
  readonly stretches = new Set<string>();
  /** The `revisionSpans` of its new revisions. */
  readonly revisions: Group[] = [];
  /** Something was taken out of it, and nothing says what. */
  recount = false;
}

const stretchKey = ({ key }: Group): string => JSON.stringify(key.slice(4));

/**
 * The steps and revisions of some tasks, counted. A long task keeps its counts by stretch, and only the changed
 * stretches are counted again. No figure is ever added to, so doing it twice is harmless.
 */
export async function countTasks(
  { store }: Context,
  ids: readonly string[],
  changes: ReadonlyMap<string, TaskChange>,
): Promise<{ counts: Map<string, TallyRow>; put: TallyRow[]; drop: string[] }> {
  const held = await getMap(store, 'tally', ids);
  const partly = new Map(
    [...held.keys()]
      .map((id) => [id, changes.get(id) ?? new TaskChange()] as const)
      .filter(([, { recount, stretches }]) => !recount && stretches.size <= MAX_STRETCHES),
  );
  const stretches = [...partly].flatMap(([task_id, change]) =>
    [...change.stretches].map((stretch): Match<'trace'> => {
      const [run, number] = JSON.parse(stretch) as [string, number];
      return { task_id, run, step_number: { gte: number * STRETCH, lt: (number + 1) * STRETCH } };
    }),
  );
  const whole = { task_id: { in: ids.filter((id) => !partly.has(id)) } };
  const [revised = [], ...stepped] = await store.aggregate([
    revisionSpans(whole),
    stepCounts(whole),
    ...stretches.map(stepCounts),
  ]);
  const [steps, revisions] = [byFirstKey(stepped.flat()), byFirstKey(revised)];

  const counts = new Map(
    ids.map((id) => {
      const change = partly.get(id);
      const before = change && held.get(id);
      const kept = before?.steps.filter((group) => !change?.stretches.has(stretchKey(group))) ?? [];
      const spans = [...(before?.revisions ?? []), ...(change?.revisions ?? []), ...(revisions.get(id) ?? [])];
      const all = sortedByKey([...kept, ...(steps.get(id) ?? []).map(rounded)]);
      const step_count = all.reduce((sum, { count }) => sum + count, 0);
      // A revision may be met twice, so only the spans are kept.
      return [id, { id, step_count, steps: all, revisions: joinedSpans(spans.map((span) => ({ ...span, count: 0 }))) }];
    }),
  );
  const isLong = ({ step_count }: TallyRow): boolean => step_count >= MIN_TALLIED;
  const rows = [...counts.values()];
  return {
    counts,
    put: rows.filter((row) => isLong(row) && JSON.stringify(row) !== JSON.stringify(held.get(row.id))),
    drop: rows.flatMap((row) => (held.has(row.id) && !isLong(row) ? row.id : [])),
  };
}

/** A sum of fractions depends on the order of its terms, in its last digits. */
function rounded(group: Group): Group {
  return { ...group, sum: group.sum.map((sum) => sum && Math.round(sum * 1e6) / 1e6) };
}
