import { goalsOfTasks, taskTitles, withStandIns } from '../goals/index.ts';
import { type Context, findAll, type Group, getMap } from '../ports/index.ts';
import { canonicalJson, type TaskEventRecord, type TaskRow, type Title } from '../records/index.ts';
import { gist } from '../text/index.ts';
import { byFirstKey, texts } from './groups.ts';
import { countTasks, type TaskChange } from './task-counts.ts';

/** Derives these tasks again from whatever names them: traces, revisions, task events, evidence and goals. */
export async function updateTasks(
  ctx: Context,
  ids: readonly string[],
  changes: ReadonlyMap<string, TaskChange>,
): Promise<void> {
  const where = { task_id: { in: ids } };
  const [tallies, [evidenced = []], events, slices, goals, before] = await Promise.all([
    countTasks(ctx, ids, changes),
    ctx.store.aggregate([{ from: 'evidence', where, by: ['task_id'], min: ['timestamp'], max: ['timestamp'] }]),
    findAll(ctx.store, { from: 'task_event', where, order: ['timestamp'] }),
    findAll(ctx.store, { from: 'evidence', where: { ...where, format: 'decomposition' } }),
    goalsOfTasks(ctx, ids),
    getMap(ctx.store, 'task', ids),
  ]);
  const evidence = byFirstKey(evidenced);

  const put: TaskRow[] = [];
  const drop: string[] = [];
  for (const [i, id] of ids.entries()) {
    const own = events.filter((event) => event.task_id === id);
    const { steps = [], revisions = [] } = tallies.counts.get(id) ?? {};
    const others = [...revisions, ...(evidence.get(id) ?? []), ...own.map(asGroup)];
    if (steps.length + others.length === 0) {
      if (before.has(id)) drop.push(id);
      continue;
    }
    const slice = slices.find((each) => each.task_id === id);
    const description = slice?.format === 'decomposition' ? slice.data?.description : null;
    const titles = withStandIns([
      ...declared(own.find((event) => event.title)?.title),
      ...taskTitles(id, goals[i] ?? []),
      ...declared(typeof description === 'string' ? gist(description, 100) : null),
    ]);
    const row = taskRow(id, titles, steps, others);
    if (canonicalJson(row) !== canonicalJson(before.get(id) ?? null)) put.push(row);
  }
  if (put.length + drop.length + tallies.put.length + tallies.drop.length === 0) return;
  await ctx.store.writeIndex([
    { name: 'task', put, drop },
    { name: 'tally', put: tallies.put, drop: tallies.drop },
  ]);
}

function declared(text: string | null | undefined): Title[] {
  return text ? [{ text, source: 'declared', level: 'reasoning' }] : [];
}

function asGroup({ task_id, agent_id, session_id, epic_id, timestamp }: TaskEventRecord): Group {
  return { key: [task_id, agent_id, session_id, epic_id], count: 1, sum: [], min: [timestamp], max: [timestamp] };
}

function taskRow(id: string, titles: Title[], steps: Group[], others: Group[]): TaskRow {
  const title = titles[0]?.text ?? null;
  const all = [...steps, ...others];
  const startedAt = (groups: Group[]): string | null => texts(groups.map(({ min }) => min[0]))[0] ?? null;
  const withEpic = all.filter(({ key }) => typeof key[3] === 'string');
  const epicSince = startedAt(withEpic);
  const lastSteps = new Map<unknown, number>();
  for (const { key, max } of steps) lastSteps.set(key[4], Math.max(lastSteps.get(key[4]) ?? 0, Number(max[1])));
  const total = (index: number): number | null => {
    const figures = steps.flatMap(({ sum }) => sum[index] ?? []);
    return figures.length > 0 ? Math.round(figures.reduce((a, b) => a + b) * 1_000) / 1_000 : null;
  };
  return {
    id,
    title,
    titles,
    epic_id: texts(withEpic.filter(({ min }) => min[0] === epicSince).map(({ key }) => key[3]))[0] ?? null,
    agent_ids: texts(all.map(({ key }) => key[1])),
    session_ids: texts(all.map(({ key }) => key[2])),
    runs: texts([...lastSteps.keys()]).map((run) => ({ run, steps: lastSteps.get(run) ?? 0 })),
    step_count: steps.reduce((sum, { count }) => sum + count, 0),
    token_count: total(0),
    duration_ms: total(1),
    started_at: startedAt(all),
    updated_at: texts(all.map(({ max }) => max[0])).at(-1) ?? '',
    label: `${id} ${title ?? ''}`.trim().normalize('NFC').toLowerCase(),
  };
}
