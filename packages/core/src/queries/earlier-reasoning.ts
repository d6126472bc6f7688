import type { Context, Find, Row } from '../ports/index.ts';
import type { TraceRecord } from '../records/index.ts';

/** For each step, the nearest one before it that states its reasoning, by the same agent in the same turn. */
export async function earlierReasoning(ctx: Context, traces: readonly TraceRecord[]): Promise<(Row<'trace'> | null)[]> {
  const queries = traces.map(
    ({ task_id, run, agent_id, turn_id, step_number }): Find<'trace'> => ({
      from: 'trace',
      where: { task_id, run, agent_id, turn_id, step_number: { lt: step_number }, reasoning_source: { not: 'none' } },
      order: ['step_number', 'timestamp'],
      descending: true,
      limit: 1,
    }),
  );
  return (await ctx.store.find(queries)).map(([trace]) => trace ?? null);
}
