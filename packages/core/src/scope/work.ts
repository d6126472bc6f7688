import { goalsOfTurns } from '../goals/index.ts';
import { artifactType } from '../paths/index.ts';
import { mentionOf } from '../plans/index.ts';
import { type Context, findAll, getMap } from '../ports/index.ts';
import type { GoalRow, RevisionRecord, TaskEventRecord, TraceRecord } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { binder, type Edit } from './binding.ts';
import { type Declaration, inheritedDeclarations, isProse, ownDeclarations } from './intents.ts';
import { type Judgement, judgeScope, type Stray } from './judge.ts';
import { matched } from './matched.ts';
import { namedPlans } from './named-plans.ts';
import { plannedDeclarations } from './tasks-file.ts';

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
    { ...where, run: '' },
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
    (run === '' ? files_actual : []).map((path) => ({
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
  const declarations = [
    ...ownDeclarations(events, traces),
    ...(await inheritedDeclarations(ctx, taskId, sessionIds)),
    ...(await plannedDeclarations(ctx, taskId, epicId, revisions)),
  ].map((declaration) => ({ ...declaration, task_id: taskId }));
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

/** Judges a task. A plan counts wherever in its goal it was made, and with all the work that it led to. */
export async function judgeTask(
  ctx: Context,
  work: TaskWork,
  pending: readonly Edit[] = [],
): Promise<Judgement | null> {
  const own = await declarationsOf(ctx, work);
  const edits = [...editsOf(work.revisions, work.traces), ...pending];
  if (!own.every(isProse)) return judge(ctx, own, edits, new Map());

  const goals = await goalsOfTurns(
    ctx,
    [...edits, ...own].flatMap(({ turn_id }) => turn_id ?? []),
  );
  const distinct = [...new Map([...goals.values()].map((goal) => [goal.id, goal])).values()];
  const elsewhere = await plansElsewhere(ctx, distinct, [work.taskId]);
  const declarations = [...own, ...elsewhere, ...(await namedPlans(ctx, work.revisions))];
  const planned = distinct.filter(
    ({ task_ids, turn_ids }) =>
      task_ids.length > 1 && declarations.some(({ turn_id }) => turn_ids.includes(turn_id ?? '')),
  );
  const theirs =
    planned.length > 0
      ? await revisionsOfTurns(
          ctx,
          planned.flatMap((goal) => goal.turn_ids),
        )
      : [];
  const all = [...edits, ...editsOf(theirs.filter(({ task_id }) => task_id !== work.taskId))];
  const inOrder = all.sort((a, b) => compareText(a.changed_at, b.changed_at));
  const ids = goalIds(distinct);
  // Another task's plan is this one's business only where it holds one of this task's edits.
  const changed = [...new Set(all.map(({ path }) => path))];
  const heldTo = binder(
    elsewhere.map((each) => matched(each, changed)),
    inOrder,
    (turn) => ids.get(turn) ?? turn,
  );
  const turns = new Set(edits.flatMap(heldTo).map(({ turn_id }) => turn_id));
  const bearing = declarations.filter((each) => !elsewhere.includes(each) || turns.has(each.turn_id));
  const judgement = await judge(ctx, bearing, inOrder, ids);
  const isOwn = (path: string): boolean => edits.some((edit) => edit.path === path);
  return judgement && { ...judgement, files_unjudged: judgement.files_unjudged.filter(isOwn) };
}

export function goalIds(goals: readonly GoalRow[]): Map<string, string> {
  return new Map(goals.flatMap(({ id, turn_ids }) => turn_ids.map((turn) => [turn, id] as const)));
}

export function judge(
  ctx: Context,
  declarations: readonly Declaration[],
  edits: readonly Edit[],
  goals: ReadonlyMap<string, string>,
): Promise<Judgement | null> {
  // A plan that a task inherits is also its goal's.
  const key = ({ turn_id, task_id, declared_at, files, words }: Declaration): string =>
    JSON.stringify([turn_id ?? task_id, declared_at, files, words]);
  return judgeScope({
    declarations: [...new Map(declarations.map((declaration) => [key(declaration), declaration])).values()],
    edits,
    goalOf: (turnId) => goals.get(turnId) ?? turnId,
    allow: ctx.rules.scopeAllow,
    isNamed: (stray) => isNamed(ctx, stray),
  });
}

/** A plan is read by rules that miss things, so a file that it or the turn's prompt names at all isn't called unexpected. */
async function isNamed(ctx: Context, { path, turn_id, held_to }: Stray): Promise<boolean> {
  if (!held_to.every(isProse)) return false;
  if (held_to.some(({ whole }) => whole && mentionOf(path, whole) !== null)) return true;
  // A prompt names the requirements to follow them, not to change them.
  if (turn_id === null || ['spec', 'design'].includes(artifactType(path))) return false;
  const [opener] = await ctx.store.get('trace', [turn_id]);
  return mentionOf(path, opener?.prompt ?? opener?.cited.paths.join('\n') ?? '') !== null;
}
