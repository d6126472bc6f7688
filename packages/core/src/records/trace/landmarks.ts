import type { TraceRecord } from './schema.ts';

/** A tool call, as a trace's metadata lists it. */
export interface RecordedCall {
  tool?: unknown;
  command?: unknown;
  outcome?: unknown;
}

export const PLAN_TOOL = /^(?:ExitPlanMode|exit_plan_mode)$/;
const DELIVERS = /\b(?:commit|[mp]r create)\b/;

export function callsOf({ metadata }: TraceRecord): RecordedCall[] {
  const calls = metadata?.calls;
  return Array.isArray(calls) ? (calls.filter((call) => typeof call === 'object' && call) as RecordedCall[]) : [];
}

/** Whether a step may hold a prompt, an answer, a plan, a commit or a review. Goals are made without reading the others. */
export function isLandmark(trace: TraceRecord): boolean {
  return (
    trace.prompt !== null ||
    trace.prompt_trace_id === trace.id ||
    trace.plan !== null ||
    trace.commits.length + trace.review_comments.length + trace.answers.length > 0 ||
    callsOf(trace).some(
      ({ tool, command }) => PLAN_TOOL.test(String(tool)) || (typeof command === 'string' && DELIVERS.test(command)),
    )
  );
}
