import { type Context, findAll, getMap } from '../ports/index.ts';
import {
  type GoalRow,
  isLoggedStep,
  type RevisionRecord,
  type TaskEventRecord,
  type TraceRecord,
} from '../records/index.ts';
import { compareText } from '../text/index.ts';
import type { Edit } from './binding.ts';
import { type Declaration, inheritedDeclarations, isProse, ownDeclarations } from './intents.ts';
import { plannedDeclarations } from './tasks-file.ts';
import { withoutExcuses } from './told.ts';

/** The records of one task that bear on its scope, oldest first. */
export interface TaskWork {
  taskId: string;
  events: TaskEventRecord[];
  revisions: RevisionRecord[];
  /** A captured step's changes are all revisions, so these are only logged steps and those with intent. */
  traces: TraceRecord[];
}

export async function taskWork(ctx: Context, taskId: string, revisions?: RevisionRecord[]): Promise<TaskWork> {
  const where = { task_id: taskId };
  const logged = [
    { ...where, logged: true },
    { ...where, has_intent: true },
  ];
  const [events, changes, traces] = await Promise.all([
    findAll(ctx.store, { from: 'task_event', where, order: ['timestamp'] }),
    revisions ?? findAll(ctx.store, { from: 'revision', where, order: ['created_at'] }),
    findAll(ctx.store, { from: 'trace', where: logged, order: ['timestamp'] }),
  ]);
  return { taskId, events, revisions: changes, traces };
}

export function editsOf(revisions: readonly RevisionRecord[], traces: readonly TraceRecord[] = []): Edit[] {
  const recorded = revisions.flatMap((revision) => {
    const { artifact_path, previous_path, task_id, turn_id, ambiguous_with } = revision;
    const by = { agent_id: revision.source_agent_id, trace_id: revision.cot_trace_id, changed_at: revision.created_at };
    const paths = previous_path ? [previous_path, artifact_path] : [artifact_path];
    return paths.map((path) => ({ path, ...by, task_id, turn_id, ambiguous_with }));
  });
  const reported = traces.flatMap(({ id, run, agent_id, task_id, turn_id, files_actual, timestamp }) =>
    (isLoggedStep({ run }) ? files_actual : []).map((path) => ({
      path,
      agent_id,
      trace_id: id,
      task_id,
      turn_id,
      changed_at: timestamp,
      ambiguous_with: [],
    })),
  );
  return [...recorded, ...reported].sort((a, b) => compareText(a.changed_at, b.changed_at));
}

/** What a task declared. Where that is only plans and to-do lists, each is placed in its turn. */
export async function declarationsOf(
  ctx: Context,
  { taskId, events, revisions, traces }: TaskWork,
): Promise<Declaration[]> {
  const sessionIds = [...new Set(revisions.flatMap((revision) => revision.session_id ?? []))];
  const epicId = [...revisions, ...traces, ...events].find((record) => record.epic_id)?.epic_id ?? null;
  const stated = [
    ...ownDeclarations(events, traces),
    ...(await inheritedDeclarations(ctx, taskId, sessionIds)),
    ...(await plannedDeclarations(ctx, taskId, epicId, revisions)),
  ].map((declaration) => ({ ...declaration, task_id: taskId }));
  const declarations = withoutExcuses(stated, revisions);
  return declarations.every(isProse) ? inTurns(ctx, declarations) : declarations;
}

async function inTurns(ctx: Context, declarations: readonly Declaration[]): Promise<Declaration[]> {
  const steps = await getMap(
    ctx.store,
    'trace',
    declarations.flatMap(({ trace_id }) => trace_id ?? []),
  );
  return declarations.map((declaration) => {
    const step = steps.get(declaration.trace_id ?? '');
    const whole = declaration.source === 'plan' ? (step?.plan ?? step?.prompt) : null;
    return { ...declaration, turn_id: step?.turn_id ?? null, ...(whole && { whole }) };
  });
}

/** The plans and to-do lists that some goals' turns stated under tasks other than these. */
export async function plansElsewhere(
  ctx: Context,
  goals: readonly GoalRow[],
  known: readonly string[],
): Promise<Declaration[]> {
  const others = [...new Set(goals.flatMap((goal) => goal.task_ids))].filter((id) => !known.includes(id));
  if (others.length === 0) return [];
  const where = { task_id: { in: others }, source: { in: ['plan', 'todo'] } };
  const turns = new Set(goals.flatMap((goal) => goal.turn_ids));
  const stated = await inTurns(ctx, ownDeclarations(await findAll(ctx.store, { from: 'task_event', where }), []));
  return stated.filter(({ turn_id }) => turns.has(turn_id ?? ''));
}

export function revisionsOfTurns(ctx: Context, turnIds: readonly string[]): Promise<RevisionRecord[]> {
  return findAll(ctx.store, { from: 'revision', where: { turn_id: { in: turnIds } }, order: ['created_at'] });
}
