import { type Context, findAll, getMap } from '../ports/index.ts';
import type { GoalRow } from '../records/index.ts';
import { compareText } from '../text/index.ts';

/** The goal of each turn that has one. A goal's id is a turn's, so one that was merged into another still leads to it. */
export async function goalsOfTurns(ctx: Context, turnIds: Iterable<string>): Promise<Map<string, GoalRow>> {
  const turns = [...(await getMap(ctx.store, 'turn', turnIds)).values()];
  const goals = await getMap(
    ctx.store,
    'goal',
    turns.map(({ goal_id }) => goal_id),
  );
  return new Map(turns.flatMap(({ id, goal_id }) => (goals.has(goal_id) ? [[id, goals.get(goal_id) as GoalRow]] : [])));
}

/** Each task's goals, in the order they began. */
export async function goalsOfTasks(ctx: Context, taskIds: readonly string[]): Promise<GoalRow[][]> {
  const goals = await findAll(ctx.store, { from: 'goal', where: { task_ids: { in: taskIds } } });
  goals.sort((a, b) => compareText(a.started_at, b.started_at) || compareText(a.id, b.id));
  const byTask = new Map<string, GoalRow[]>(taskIds.map((id) => [id, []]));
  for (const goal of goals) for (const id of goal.task_ids) byTask.get(id)?.push(goal);
  return taskIds.map((id) => byTask.get(id) ?? []);
}
