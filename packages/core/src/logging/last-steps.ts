import { ledgerPages, type Write } from '../ledger/index.ts';
import { type Context, type Find, getMap, type Store } from '../ports/index.ts';
import type { TraceRecord } from '../records/index.ts';
import { compareText } from '../text/index.ts';

export type Place = Pick<TraceRecord, 'run' | 'step_number'>;

/** Past any of these, searching again is cheaper than following the ledger. */
const MAX_ENTRIES = 20;
const MAX_STEPS = 200;
const MAX_TASKS = 10_000;

/** The last place in each task that this process has logged to, as of one ledger entry. Null for a task with no step. */
interface Known {
  seq: number;
  places: Map<string, Place | null>;
}

const known = new WeakMap<Store, Known>();

/**
 * By task, for those that have a step. A cluster must be refreshed before a search sees the newest steps, which is
 * costly. So a task is searched once, and from then on followed in the ledger.
 */
export async function lastSteps(ctx: Context, taskIds: readonly string[]): Promise<Map<string, Place>> {
  const { store } = ctx;
  const { seq } = await store.head();
  const before = known.get(store);
  const added = before && (await stepsBetween(ctx, before.seq, seq));
  const now: Known = before && added && before.places.size < MAX_TASKS ? before : { seq, places: new Map() };
  for (const step of added || []) advance(now, step);
  now.seq = Math.max(now.seq, seq);

  const unknown = [...new Set(taskIds)].filter((id) => !now.places.has(id));
  const newest = { from: 'trace', order: ['run', 'step_number', 'timestamp'], descending: true, limit: 1 } as const;
  const queries = unknown.map((task_id): Find<'trace'> => ({ ...newest, where: { task_id } }));
  const found = queries.length > 0 ? await store.find(queries) : [];
  const places = new Map(taskIds.map((id) => [id, now.places.get(id) ?? null]));
  for (const [i, id] of unknown.entries()) {
    const [step] = found[i] ?? [];
    const place = step ? { run: step.run, step_number: step.step_number } : null;
    places.set(id, place);
    // If another call has moved on meanwhile, it passed over this task's newer steps.
    if (now.seq === seq && !now.places.has(id)) now.places.set(id, place);
  }
  known.set(store, now);
  return new Map([...places].flatMap(([id, place]) => (place ? [[id, place] as const] : [])));
}

/** Saves reading back an entry that this process has just written. It takes all of it, since appends share entries. */
export function noteWritten({ store }: Context, writes: readonly Write[]): void {
  const now = known.get(store);
  if (!now || writes[0]?.stamp.seq !== now.seq + 1 || writes.some(({ kind }) => kind === 'removal')) return;
  for (const write of writes) if (write.kind === 'trace') advance(now, write.body);
  now.seq++;
}

function advance({ places }: Known, { task_id, run, step_number }: TraceRecord): void {
  const last = places.get(task_id);
  if (last === null || (last && (compareText(run, last.run) || step_number - last.step_number) > 0))
    places.set(task_id, { run, step_number });
}

/** Null where the entries are too many, or remove something. */
async function stepsBetween({ store, repository }: Context, from: number, to: number): Promise<TraceRecord[] | null> {
  if (to < from || to - from > MAX_ENTRIES) return null;
  const ids: string[] = [];
  for await (const entries of ledgerPages(store, from, to)) {
    for (const { kind, id } of entries.flatMap((entry) => (entry.repository === repository ? entry.records : []))) {
      if (kind === 'removal' || ids.length >= MAX_STEPS) return null;
      if (kind === 'trace') ids.push(id);
    }
  }
  return [...(await getMap(store, 'trace', ids)).values()];
}
