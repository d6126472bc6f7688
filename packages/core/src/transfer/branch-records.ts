import { type Context, findAll, getMap, type Row } from '../ports/index.ts';
import { evidenceFileId, type TraceRecord } from '../records/index.ts';
import { type BranchWork, branchRuns, branchWork, changedFiles } from '../review/index.ts';
import { type Portable, portable } from './portable.ts';

export interface BranchRecords {
  branch: string | null;
  taskIds: string[];
  files: string[];
  /** Changed files that no record accounts for. */
  unexplained: string[];
  records: Portable[];
}

/** What another clone needs to answer for this branch's diff, and no more: it scans the documents by itself. */
export async function branchRecords(ctx: Context, base: string): Promise<BranchRecords> {
  const { store } = ctx;
  const work = await branchWork(ctx, { base, head: 'HEAD' });
  const { files: explained, unexplained } = changedFiles(work);
  const taskIds = [...new Set(work.parts.flatMap((part) => part.taskIds))];
  const shown = explained.flatMap((file) => file.revisions);
  const steps = await branchSteps(ctx, work, taskIds);
  const named = [
    ...steps.flatMap(({ id, turn_id, prompt_trace_id }) => [id, turn_id ?? id, prompt_trace_id ?? id]),
    ...shown.flatMap(({ cot_trace_id }) => cot_trace_id ?? []),
    ...work.parts.flatMap(({ goal }) => (goal ? [goal.id, goal.proposal?.trace_id ?? goal.id] : [])),
  ];
  const traces = await getMap(store, 'trace', named);
  const ofTasks = { task_id: { in: taskIds } };
  // A plan may have been made under another task, before the branch had its name.
  const sessions = [...new Set(steps.flatMap(({ session_id }) => session_id ?? []))];
  // A task may go on in other branches. What is tied to one of its steps goes only with that step.
  const belongs = (traceId: string | null): boolean => traceId === null || traces.has(traceId);

  const revisions = await getMap(
    store,
    'revision',
    shown.map(({ id }) => id),
  );
  for (const revision of await findAll(store, { from: 'revision', where: ofTasks }))
    if (belongs(revision.cot_trace_id)) revisions.set(revision.id, revision);
  for (let level = [...revisions.values()]; level.length > 0; ) {
    const parents = level.flatMap(({ parent_artifact_id: id }) => (id === null || revisions.has(id) ? [] : id));
    level = [...(await getMap(store, 'revision', parents)).values()];
    for (const revision of level) revisions.set(revision.id, revision);
  }

  const files = explained.map(({ path }) => path);
  const changed = new Set<string | null>([...files, ...unexplained]);
  const [events, checks, evidence, declarations] = await Promise.all([
    findAll(store, { from: 'task_event', where: [ofTasks, { session_id: { in: sessions } }] }),
    findAll(store, { from: 'scope_check', where: ofTasks }),
    taskEvidence(ctx, taskIds),
    findAll(store, { from: 'declaration' }),
  ]);
  const records = [
    ...[...traces.values()].map((row) => portable('trace', row)),
    ...[...revisions.values()].map((row) => portable('revision', row)),
    ...events
      .filter(({ trace_id, task_id }) => (trace_id ? traces.has(trace_id) : taskIds.includes(task_id)))
      .map((row) => portable('task_event', row)),
    ...checks.filter(({ trace_id }) => belongs(trace_id)).map((row) => portable('scope_check', row)),
    ...evidence.map((row) => portable('evidence', row)),
    ...declarations.filter(({ child }) => changed.has(child.path)).map((row) => portable('declaration', row)),
  ];
  return { branch: work.branch.name, taskIds, files, unexplained, records };
}

/** The steps of the branch's goals, its test runs, and what was logged for its tasks. */
async function branchSteps(ctx: Context, work: BranchWork, taskIds: readonly string[]): Promise<TraceRecord[]> {
  const turnIds = work.parts.flatMap((part) => part.turnIds);
  const [steps, logged, runs] = await Promise.all([
    findAll(ctx.store, { from: 'trace', where: { turn_id: { in: turnIds } } }),
    findAll(ctx.store, { from: 'trace', where: { task_id: { in: taskIds }, logged: true } }),
    branchRuns(ctx, work),
  ]);
  return [...steps.filter((step) => !work.isElsewhere(step)), ...logged, ...runs.map(({ trace }) => trace)];
}

async function taskEvidence({ store }: Context, taskIds: readonly string[]): Promise<Row<'evidence'>[]> {
  const own = await findAll(store, {
    from: 'evidence',
    where: [{ task_id: { in: taskIds } }, { tags: { in: taskIds } }],
  });
  const pointed = own
    .flatMap((each) => (each.format === 'manifest' ? (each.data?.receipts ?? []) : []))
    .flatMap(({ path }) => (path ? evidenceFileId(path) : []));
  return [
    ...new Map([
      ...(await getMap(store, 'evidence', pointed)),
      ...own.map((each) => [each.id, each] as const),
    ]).values(),
  ];
}
