import { type Context, findAll, getMap, type Row } from '../ports/index.ts';
import { MAX_INTEGER, type TaskRow, type TraceRecord } from '../records/index.ts';

/** A trace's number within its task: its place in its run, after the steps of the task's earlier runs. */
export function stepNumber(trace: TraceRecord, task: TaskRow | null | undefined): number {
  let earlier = 0;
  for (const { run, steps } of task?.runs ?? []) if (run < trace.run) earlier += steps;
  return Math.min(earlier + trace.step_number, MAX_INTEGER);
}

/** Traces as people read them: each with its prompt, and numbered within its task. */
export async function servedTraces<T extends TraceRecord>(ctx: Context, traces: readonly T[]): Promise<T[]> {
  const [openers, tasks] = await Promise.all([
    getMap(
      ctx.store,
      'trace',
      traces.flatMap((trace) => (trace.prompt === null && trace.prompt_trace_id) || []),
    ),
    getMap(
      ctx.store,
      'task',
      traces.flatMap((trace) => (trace.run ? trace.task_id : [])),
    ),
  ]);
  return traces.map((trace) => ({
    ...trace,
    prompt: trace.prompt ?? openers.get(trace.prompt_trace_id ?? '')?.prompt ?? null,
    step_number: stepNumber(trace, tasks.get(trace.task_id)),
  }));
}

/** Whether each step had a prompt that was kept back when its records were sent here. An erased one doesn't count. */
export async function promptsWithheld(ctx: Context, traces: readonly TraceRecord[]): Promise<boolean[]> {
  const ids = traces.flatMap((trace) => (trace.prompt === null && trace.prompt_trace_id) || []);
  const openers = await getMap(ctx.store, 'trace', ids);
  return traces.map((trace) => trace.prompt === null && openers.get(trace.prompt_trace_id ?? '')?.prompt === null);
}

/** Each id's rows, in one read. */
export async function rowsBy<C extends 'trace' | 'revision' | 'scope_check'>(
  ctx: Context,
  from: C,
  field: { trace: 'parent_trace_id'; revision: 'cot_trace_id'; scope_check: 'trace_id' }[C],
  ids: readonly string[],
): Promise<Row<C>[][]> {
  const order = [from === 'revision' ? 'created_at' : 'timestamp'];
  const query = { from, where: { [field]: { in: ids } }, order } as unknown as Parameters<typeof findAll<C>>[1];
  const groups = new Map<unknown, Row<C>[]>(ids.map((id) => [id, []]));
  for (const row of await findAll(ctx.store, query))
    groups.get((row as unknown as Record<string, unknown>)[field])?.push(row);
  return ids.map((id) => groups.get(id) ?? []);
}
