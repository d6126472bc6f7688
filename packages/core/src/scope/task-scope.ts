import { type Context, findAll } from '../ports/index.ts';
import { derivedId, type RevisionRecord, type ScopeCheckRecord, type TraceRecord } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { inheritedDeclarations, ownDeclarations } from './intents.ts';
import { type FirstEdit, type Judgement, judgeScope } from './judge.ts';
import { hasRecords, unknownTask } from './known-task.ts';
import { plannedDeclarations } from './tasks-file.ts';

const AT_ONCE = 8;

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

export async function taskScopes(ctx: Context, taskIds: readonly string[]): Promise<(TaskScope | null)[]> {
  const scopes: (TaskScope | null)[] = [];
  for (let i = 0; i < taskIds.length; i += AT_ONCE) {
    scopes.push(...(await Promise.all(taskIds.slice(i, i + AT_ONCE).map((taskId) => taskScope(ctx, taskId)))));
  }
  return scopes;
}

/** As `scopeReport`, for an id that someone typed. */
export async function knownScopeReport(ctx: Context, taskId: string): Promise<ScopeReport> {
  const report = await scopeReport(ctx, taskId);
  if (!report.scope && !(await hasRecords(ctx, taskId))) throw unknownTask(taskId);
  return report;
}

export async function scopeReport(ctx: Context, taskId: string): Promise<ScopeReport> {
  const where = { task_id: taskId };
  const [events, revisions, traces, [anyStep]] = await Promise.all([
    findAll(ctx.store, { from: 'task_event', where, order: ['timestamp'] }),
    findAll(ctx.store, { from: 'revision', where, order: ['created_at'] }),
    // A captured step's changes are all revisions, so only logged steps and those with intent are read.
    findAll(ctx.store, {
      from: 'trace',
      where: [
        { ...where, run: '' },
        { ...where, has_intent: true },
      ],
      order: ['timestamp'],
    }),
    ctx.store.find([{ from: 'trace', where, limit: 1 }]),
  ]);
  const records = [...revisions, ...traces, ...events];
  const sessionIds = [...new Set(revisions.flatMap((revision) => revision.session_id ?? []))];
  const epicId = records.find((record) => record.epic_id)?.epic_id ?? null;
  const declarations = [
    ...ownDeclarations(events, traces),
    ...(await inheritedDeclarations(ctx, taskId, sessionIds)),
    ...(await plannedDeclarations(ctx, taskId, epicId, revisions)),
  ];
  const edits = firstEdits(revisions, traces);
  const judgement = judgeScope(declarations, edits, ctx.rules.scopeAllow);
  const recorded = edits.length + anyStep.length > 0;
  if (!judgement) return { taskId, verdict: recorded ? 'undeclared' : 'unrecorded', scope: null, edits };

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

function firstEdits(revisions: readonly RevisionRecord[], traces: readonly TraceRecord[]): FirstEdit[] {
  const first = new Map<string, FirstEdit>();
  const note = (edit: FirstEdit): void => {
    const held = first.get(edit.path);
    if (!held || edit.changed_at < held.changed_at) first.set(edit.path, edit);
  };
  for (const { artifact_path, previous_path, source_agent_id, cot_trace_id, created_at, ambiguous_with } of revisions) {
    for (const path of previous_path ? [previous_path, artifact_path] : [artifact_path]) {
      note({ path, agent_id: source_agent_id, trace_id: cot_trace_id, changed_at: created_at, ambiguous_with });
    }
  }
  for (const { id, agent_id, files_actual, timestamp } of traces.filter(({ run }) => run === '')) {
    for (const path of files_actual) note({ path, agent_id, trace_id: id, changed_at: timestamp, ambiguous_with: [] });
  }
  return [...first.values()].sort((a, b) => compareText(a.path, b.path));
}
