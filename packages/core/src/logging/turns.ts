import { append } from '../append/index.ts';
import { type Context, findAll, getMap, type Row } from '../ports/index.ts';
import { type Draft, type RevisionRecord, type TraceRecord, withOneMoreFact } from '../records/index.ts';

// A step without a prompt goes on with its parent's turn, and a revision repeats what linking needs from its step's
// turn, so that lineage outlives the trace. Callers send these in any order, even at once. So each looks again after
// it has committed, and whichever is second adds a fuller version of the records that were waiting.

/** Fills in the turn of each step whose parent has one. */
export async function inheritTurns(ctx: Context, traces: readonly TraceRecord[]): Promise<void> {
  const children = new Map<string, TraceRecord[]>();
  for (const trace of traces) {
    const parentId = trace.turn_id === null ? trace.parent_trace_id : null;
    if (parentId !== null) children.get(parentId)?.push(trace) ?? children.set(parentId, [trace]);
  }
  const parents: TraceRecord[] = [...(await getMap(ctx.store, 'trace', children.keys())).values(), ...traces];
  for (const parent of parents) {
    for (const child of parent.turn_id === null ? [] : (children.get(parent.id) ?? [])) {
      if (child.turn_id !== null || child.task_id !== parent.task_id) continue;
      child.turn_id = parent.turn_id;
      parents.push(child);
    }
  }
}

/** Fills in the turn of each revision whose step has one, and what that turn's prompt cites. */
export async function adoptTurns({ store }: Context, revisions: readonly RevisionRecord[]): Promise<void> {
  const traces = await getMap(
    store,
    'trace',
    revisions.flatMap((revision) => revision.cot_trace_id ?? []),
  );
  const openers = await getMap(
    store,
    'trace',
    [...traces.values()].flatMap((trace) => trace.turn_id ?? []),
  );
  for (const revision of revisions) {
    revision.turn_id = traces.get(revision.cot_trace_id ?? '')?.turn_id ?? null;
    revision.cited = openers.get(revision.turn_id ?? '')?.cited ?? revision.cited;
  }
}

/** For steps that have just been committed: joins them, and all that waited for them, to their turns. */
export async function joinWaitingSteps(ctx: Context, committed: readonly Row<'trace'>[]): Promise<void> {
  const { store } = ctx;
  const joined = await joinSteps(ctx, committed);
  let level = [...committed.filter((trace) => trace.turn_id !== null), ...joined];
  while (level.length > 0) {
    await store.settle();
    const ids = { in: level.map(({ id }) => id) };
    const [revisions, children] = await Promise.all([
      findAll(store, { from: 'revision', where: { cot_trace_id: ids, turn_id: null } }),
      findAll(store, { from: 'trace', where: { parent_trace_id: ids, turn_id: null, logged: true } }),
    ]);
    await joinWaitingRevisions(ctx, revisions);
    level = await joinSteps(ctx, children);
  }
}

/** Returns those that now have a turn. */
async function joinSteps(ctx: Context, stored: readonly Row<'trace'>[]): Promise<TraceRecord[]> {
  const waiting = turnless(stored);
  await inheritTurns(ctx, waiting);
  const joined = waiting.filter((trace) => trace.turn_id !== null);
  await append(
    ctx,
    joined.map((body): Draft => ({ kind: 'trace', mode: 'fuller', as: 'amendment', body })),
  );
  return joined;
}

export async function joinWaitingRevisions(ctx: Context, stored: readonly Row<'revision'>[]): Promise<void> {
  const waiting = turnless(stored);
  await adoptTurns(ctx, waiting);
  // It must outrank the first version, here and on a server that it is pushed to, for `cited` to be replaced.
  const fuller = (body: RevisionRecord): Draft => ({
    kind: 'revision',
    mode: 'fuller',
    as: 'amendment',
    body: { ...body, completeness: withOneMoreFact(body.completeness) },
  });
  await append(ctx, waiting.filter((revision) => revision.turn_id !== null).map(fuller));
}

function turnless<T extends Row<'trace' | 'revision'>>(rows: readonly T[]): Omit<T, 'stamp'>[] {
  return rows.filter((row) => row.turn_id === null).map(({ stamp: _, ...body }) => body);
}
