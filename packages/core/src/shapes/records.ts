import type { Context } from '../ports/index.ts';
import { servedTraces } from '../queries/index.ts';
import type { ScopeCheckRecord, TraceRecord } from '../records/index.ts';

export const TRACE_FIELDS = [
  'id',
  'task_id',
  'session_id',
  'agent_id',
  'agent_type',
  'model',
  'step_number',
  'prompt',
  'reasoning_text',
  'reasoning_source',
  'decision',
  'artifacts_produced',
  'files_intended',
  'files_actual',
  'parent_trace_id',
  'git_sha',
  'epic_id',
  'duration_ms',
  'token_count',
  'timestamp',
  'metadata',
] as const;

export const SCOPE_CHECK_FIELDS = [
  'id',
  'trace_id',
  'task_id',
  'agent_id',
  'files_intended',
  'files_actual',
  'files_unexpected',
  'files_missing',
  'files_allowed',
  'adherence_score',
  'is_compliant',
  'self_reported',
  'timestamp',
] as const;

/** A trace as REST and MCP give it. */
export type TraceShape = Pick<TraceRecord, (typeof TRACE_FIELDS)[number]>;
export type ScopeCheckShape = Pick<ScopeCheckRecord, (typeof SCOPE_CHECK_FIELDS)[number]>;

export function pick<T, K extends keyof T>(record: T, fields: readonly K[]): Pick<T, K> {
  return Object.fromEntries(fields.map((field) => [field, record[field]])) as Pick<T, K>;
}

export async function traceShapes(ctx: Context, traces: readonly TraceRecord[]): Promise<TraceShape[]> {
  return (await servedTraces(ctx, traces)).map((trace) => pick(trace, TRACE_FIELDS));
}

export function scopeCheckShape(check: ScopeCheckRecord): ScopeCheckShape {
  return pick(check, SCOPE_CHECK_FIELDS);
}
