import { type Context, type Find, getMap, type Match, type Row, type Scalar } from '../ports/index.ts';
import { type EvidenceRecord, evidenceFileId, isOwn } from '../records/index.ts';
import { inRunOrder, type Run } from './gates.ts';
import { type Readable, readable } from './records.ts';

/** The most records of one sort that an audit reads for a task. The newest gate runs are always among them. */
export const MAX_AUDITED_RECORDS = 1_000;

/** What the store holds of one task's receipts. */
export interface Receipts {
  taskId: string;
  runCount: number;
  /** The logs that hold its gate runs. */
  logs: string[];
  /** Each gate's newest run, among others. */
  newestRuns: Run[];
  latestBatch: Run[];
  manifests: Readable<'manifest'>[];
  removed: Row<'evidence'>[];
  /** The newest runs and the manifests with their stamps, which tell what came after a removal. */
  standing: Row<'evidence'>[];
  /** Its own, and those whose task can't be told. */
  badLines: EvidenceRecord[];
  /** By id, whatever its manifests point to. */
  pointed: Map<string, EvidenceRecord>;
  tagged: Readable<'thinking'>[];
}

const RUNS: Match<'evidence'> = { format: 'gate_run', present: true };

/** Reads only each gate's newest runs, so that the cost doesn't grow with a task's history. `own` leaves out what came from elsewhere. */
export async function loadReceipts({ store }: Context, taskIds: readonly string[], own?: true): Promise<Receipts[]> {
  const some = (where: Match<'evidence'>): Find<'evidence'> => ({
    from: 'evidence',
    where: { ...where, own },
    limit: MAX_AUDITED_RECORDS,
  });
  const newest = (where: Match<'evidence'>): Find<'evidence'> => ({
    ...some({ ...RUNS, ...where }),
    order: ['timestamp'],
    descending: true,
  });
  const each = (query: (task_id: string) => Find<'evidence'>): Promise<Row<'evidence'>[][]> =>
    store.find(taskIds.map(query));
  const [gates, lines, removed, tagged, [ownerless]] = await Promise.all([
    store.aggregate(
      taskIds.map((task_id) => ({
        from: 'evidence',
        where: { task_id, ...RUNS, own },
        by: ['gate', 'path'],
        max: ['timestamp'],
      })),
    ),
    each((task_id) => some({ task_id, format: { in: ['manifest', 'bad_line'] }, present: true })),
    each((task_id) => some({ task_id, format: { in: ['gate_run', 'manifest'] }, present: false })),
    each((task_id) => some({ tags: task_id, present: true })),
    store.find([some({ task_id: null, format: 'bad_line', present: true })]),
  ]);

  const lastTimes = taskIds.flatMap((task_id, i) =>
    (gates[i] ?? []).map(({ key: [gate, path], max: [timestamp] }) =>
      newest({ task_id, gate: gate as Scalar, path: path as Scalar, timestamp: timestamp as Scalar }),
    ),
  );
  const lastRuns = await store.find(lastTimes);
  const newestRows = gates.map((groups) => lastRuns.splice(0, groups.length).flat());
  const newestRuns = newestRows.map((rows) => readable(rows, 'gate_run'));
  const batches = await store.find(
    taskIds.map((task_id, i) => newest({ task_id, batch: inRunOrder(newestRuns[i] ?? []).at(-1)?.batch ?? '' })),
  );

  const manifests = lines.map((records) => readable(records, 'manifest'));
  const paths = manifests.flat().flatMap(({ data }) => data.receipts.flatMap(({ path }) => path ?? []));
  const pointed = await getMap(store, 'evidence', paths.map(evidenceFileId));
  for (const [id, row] of pointed) if (own && !isOwn(row)) pointed.delete(id);

  return taskIds.map((taskId, i) => ({
    taskId,
    runCount: (gates[i] ?? []).reduce((sum, { count }) => sum + count, 0),
    logs: [...new Set((gates[i] ?? []).map(({ key }) => String(key[1])))],
    newestRuns: newestRuns[i] ?? [],
    latestBatch: readable(batches[i] ?? [], 'gate_run'),
    manifests: manifests[i] ?? [],
    removed: removed[i] ?? [],
    standing: [...(newestRows[i] ?? []), ...(lines[i] ?? [])],
    badLines: [...(lines[i] ?? []).filter(({ format }) => format === 'bad_line'), ...ownerless],
    pointed,
    tagged: readable(tagged[i] ?? [], 'thinking'),
  }));
}
