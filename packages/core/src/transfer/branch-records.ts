import { type Context, findAll, getMap, type Row } from '../ports/index.ts';
import { branchWork } from '../pr/index.ts';
import { evidenceFileId } from '../records/index.ts';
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
  const work = await branchWork(ctx, base, null);
  const ofTasks = { task_id: { in: work.taskIds } };
  const shown = work.files.flatMap((file) => file.revisions);
  const named = [
    ...work.traces.flatMap(({ id, turn_id, prompt_trace_id }) => [id, turn_id ?? id, prompt_trace_id ?? id]),
    ...shown.flatMap(({ cot_trace_id }) => cot_trace_id ?? []),
  ];
  const traces = await getMap(store, 'trace', named);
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

  const files = work.files.map(({ path }) => path);
  const changed = new Set<string | null>([...files, ...work.unexplained]);
  const [events, checks, evidence, declarations] = await Promise.all([
    findAll(store, { from: 'task_event', where: ofTasks }),
    findAll(store, { from: 'scope_check', where: ofTasks }),
    taskEvidence(ctx, work.taskIds),
    findAll(store, { from: 'declaration' }),
  ]);
  const records = [
    ...[...traces.values()].map((row) => portable('trace', row)),
    ...[...revisions.values()].map((row) => portable('revision', row)),
    ...events.filter(({ trace_id }) => belongs(trace_id)).map((row) => portable('task_event', row)),
    ...checks.filter(({ trace_id }) => belongs(trace_id)).map((row) => portable('scope_check', row)),
    ...evidence.map((row) => portable('evidence', row)),
    ...declarations.filter(({ child }) => changed.has(child.path)).map((row) => portable('declaration', row)),
  ];
  return { branch: work.branch?.name ?? null, taskIds: work.taskIds, files, unexplained: work.unexplained, records };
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
