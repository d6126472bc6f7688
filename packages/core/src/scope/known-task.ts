import { ThroughlineError } from '../errors/index.ts';
import type { Context } from '../ports/index.ts';

export async function hasRecords(ctx: Context, taskId: string): Promise<boolean> {
  const where = { task_id: taskId };
  const found = await ctx.store.find([
    { from: 'trace', where, limit: 1 },
    { from: 'revision', where, limit: 1 },
    { from: 'task_event', where, limit: 1 },
  ]);
  return found.some((rows) => rows.length > 0);
}

/** A task is known by its own records, or by others that the index files under it, such as a receipt. */
export async function requireTask(ctx: Context, taskId: string): Promise<void> {
  const [task] = await ctx.store.get('task', [taskId]);
  if (!task && !(await hasRecords(ctx, taskId))) throw unknownTask(taskId);
}

export function unknownTask(taskId: string): ThroughlineError {
  return new ThroughlineError(
    'NOT_FOUND',
    `Nothing is recorded for the task ${JSON.stringify(taskId)}. Check its id, or import its records first.`,
  );
}
