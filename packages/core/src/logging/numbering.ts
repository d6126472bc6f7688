import type { Context, Store } from '../ports/index.ts';
import type { Draft } from '../records/index.ts';
import { MAX_INTEGER } from './fields.ts';

/** The last number given to each task by calls that are still under way, and which the store can't know of yet. */
const underWay = new WeakMap<Store, Map<string, { calls: number; last: number }>>();

/** Gives each step without a number the one after the last that its task has logged, then runs `write`. */
export async function withStepNumbers<T>(
  ctx: Context,
  drafts: readonly Draft<'trace'>[],
  write: () => Promise<T>,
): Promise<T> {
  const unnumbered = new Set(drafts.filter((draft) => draft.defaulted?.includes('step_number')));
  if (unnumbered.size === 0) return write();
  const tasks = underWay.get(ctx.store) ?? new Map<string, { calls: number; last: number }>();
  underWay.set(ctx.store, tasks);
  const mine = new Map(
    [...unnumbered].map(({ body }) => [body.task_id, tasks.get(body.task_id) ?? { calls: 0, last: 0 }]),
  );
  for (const [id, task] of mine) {
    task.calls++;
    tasks.set(id, task);
  }
  try {
    const [stored, held] = await Promise.all([
      lastSteps(ctx, [...mine.keys()]),
      ctx.store.get(
        'trace',
        drafts.map(({ body }) => body.id),
      ),
    ]);
    for (const [i, draft] of drafts.entries()) {
      const task = mine.get(draft.body.task_id);
      if (!task) continue;
      const last = Math.max(task.last, stored.get(draft.body.task_id) ?? 0);
      if (unnumbered.has(draft)) draft.body.step_number = held[i]?.step_number ?? Math.min(last + 1, MAX_INTEGER);
      task.last = Math.max(last, draft.body.step_number);
    }
    return await write();
  } finally {
    for (const [id, task] of mine) if (--task.calls === 0) tasks.delete(id);
  }
}

async function lastSteps(ctx: Context, taskIds: string[]): Promise<Map<unknown, number>> {
  await ctx.store.settle();
  const where = { task_id: { in: taskIds }, run: '' };
  const [groups = []] = await ctx.store.aggregate([{ from: 'trace', where, by: ['task_id'], max: ['step_number'] }]);
  return new Map(groups.map(({ key, max }) => [key[0], Number(max[0])]));
}
