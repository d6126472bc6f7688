import { type Context, findRows, getMap, type Row } from '../ports/index.ts';
import { servedTraces } from '../queries/index.ts';
import type { RevisionRecord } from '../records/index.ts';

export type Trace = Row<'trace'>;

/** What was asked and said around one change. */
export interface Account {
  /** Null where the revision names no step, or the step has expired. */
  trace: Trace | null;
  /** The step whose words explain it: the same one, else the nearest earlier one that answers the same prompt. */
  reasoningTrace: Trace | null;
  /** The person's request, where the step's own prompt is a follow-up or a brief to a subagent. */
  request: string | null;
}

export async function accountOf(ctx: Context, revision: RevisionRecord | null): Promise<Account> {
  const held = await getMap(ctx.store, 'trace', [revision?.cot_trace_id ?? [], revision?.turn_id ?? []].flat());
  const step = held.get(revision?.cot_trace_id ?? '');
  if (!step) return { trace: null, reasoningTrace: null, request: null };
  const speaker = step.reasoning_text ? step : await earlierWords(ctx, step);
  const [trace = null, reasoningTrace = null] = await servedTraces(ctx, speaker ? [step, speaker] : [step]);
  const request = held.get(revision?.turn_id ?? '')?.prompt ?? null;
  return { trace, reasoningTrace, request: request === trace?.prompt ? null : request };
}

async function earlierWords(ctx: Context, step: Trace): Promise<Trace | null> {
  const { task_id, run, agent_id, step_number } = step;
  const [earlier] = await findRows(ctx.store, {
    from: 'trace',
    where: { task_id, run, agent_id, step_number: { lt: step_number }, reasoning_source: { not: 'none' } },
    order: ['step_number'],
    descending: true,
    limit: 1,
  });
  return earlier?.turn_id === step.turn_id ? earlier : null;
}
