import { type Context, together } from '../ports/index.ts';
import { derivedId, type ScopeCheckRecord } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { judgeTask } from './goal-scope.ts';
import type { FirstEdit, Judgement } from './judge.ts';
import { hasRecords, unknownTask } from './known-task.ts';
import { editsOf, taskWork } from './work.ts';

/** A whole task's check as it stands now. It is worked out on each read, and not stored. */
export type TaskScope = ScopeCheckRecord & Judgement;

export interface ScopeReport {
  taskId: string;
  /** `undeclared` has records but no intent, and `unrecorded` has no step or change to judge. */
  verdict: 'compliant' | 'strayed' | 'undeclared' | 'unrecorded';
  scope: TaskScope | null;
  /** By path. */
  edits: FirstEdit[];
}

/** Null where no intent was declared. */
export async function taskScope(ctx: Context, taskId: string): Promise<TaskScope | null> {
  return (await scopeReport(ctx, taskId)).scope;
}

export function taskScopes(ctx: Context, taskIds: readonly string[]): Promise<(TaskScope | null)[]> {
  return together(ctx, taskIds, taskScope);
}

/** As `scopeReport`, for an id that someone typed. */
export async function knownScopeReport(ctx: Context, taskId: string): Promise<ScopeReport> {
  const report = await scopeReport(ctx, taskId);
  if (!report.scope && !(await hasRecords(ctx, taskId))) throw unknownTask(taskId);
  return report;
}

export async function scopeReport(ctx: Context, taskId: string): Promise<ScopeReport> {
  const [work, [anyStep]] = await Promise.all([
    taskWork(ctx, taskId),
    ctx.store.find([{ from: 'trace', where: { task_id: taskId }, limit: 1 }]),
  ]);
  const { events, revisions, traces } = work;
  const edits = firstEdits(editsOf(revisions, traces));
  const judgement = await judgeTask(ctx, work);
  const recorded = edits.length + anyStep.length > 0;
  if (!judgement) return { taskId, verdict: recorded ? 'undeclared' : 'unrecorded', scope: null, edits };

  const sessionIds = [...new Set(revisions.flatMap((revision) => revision.session_id ?? []))];
  const times = [revisions.at(-1)?.created_at, traces.at(-1)?.timestamp, events.at(-1)?.timestamp];
  const scope: TaskScope = {
    id: derivedId('task_scope', taskId),
    task_id: taskId,
    trace_id: null,
    agent_id: revisions[0]?.source_agent_id ?? traces[0]?.agent_id ?? events[0]?.agent_id ?? null,
    session_id: sessionIds.length === 1 ? (sessionIds[0] as string) : null,
    ...judgement,
    self_reported: traces.length > 0 && revisions.every((revision) => revision.tool_call_id === null),
    timestamp: times.filter(Boolean).sort().at(-1) ?? ctx.now(),
  };
  return { taskId, verdict: !recorded ? 'unrecorded' : scope.is_compliant ? 'compliant' : 'strayed', scope, edits };
}

function firstEdits(edits: readonly FirstEdit[]): FirstEdit[] {
  const first = new Map(edits.toReversed().map((edit) => [edit.path, edit]));
  return [...first.values()].sort((a, b) => compareText(a.path, b.path));
}
