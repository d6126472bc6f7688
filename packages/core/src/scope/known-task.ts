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

export function unknownTask(taskId: string): ThroughlineError {
  return new ThroughlineError(
    'NOT_FOUND',
    `Nothing is recorded for the task ${JSON.stringify(taskId)}. Check its id, or import its records first.`,
  );
}
