import { type Context, getMap, type Row } from '../ports/index.ts';
import { earlierReasoning, servedTraces } from '../queries/index.ts';
import type { RevisionRecord } from '../records/index.ts';

export type Trace = Row<'trace'>;

/** The step that made a change, with its whole prompt and reasoning. */
export interface StepWords {
  /** Null where the revision names no step, or the step has expired. */
  trace: Trace | null;
  /** The step whose words explain it: the same one, else the nearest earlier one that answers the same prompt. */
  reasoningTrace: Trace | null;
  /** The person's request, where the step's own prompt is a follow-up or a brief to a subagent. */
  request: string | null;
}

export async function stepWordsOf(ctx: Context, revision: RevisionRecord | null): Promise<StepWords> {
  const held = await getMap(ctx.store, 'trace', [revision?.cot_trace_id ?? [], revision?.turn_id ?? []].flat());
  const step = held.get(revision?.cot_trace_id ?? '');
  if (!step) return { trace: null, reasoningTrace: null, request: null };
  const speaker = step.reasoning_text ? step : (await earlierReasoning(ctx, [step]))[0];
  const [trace = null, reasoningTrace = null] = await servedTraces(ctx, speaker ? [step, speaker] : [step]);
  const request = held.get(revision?.turn_id ?? '')?.prompt ?? null;
  return { trace, reasoningTrace, request: request === trace?.prompt ? null : request };
}
