import { folderOf } from '../paths/index.ts';
import { type Context, countRows, findAll } from '../ports/index.ts';
import type {
  Attempt,
  EvidenceRecord,
  MutationAttempt,
  PipelineConfig,
  QueuedSlice,
  ReviewAttempt,
  ReworkEntry,
} from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { grouped, isSliceFile, type Readable, readable, TRAIL_FORMATS } from './records.ts';

export const SLICE_GATES = ['tdd', 'review', 'mutation', 'ci'] as const;
export type SliceGate = (typeof SLICE_GATES)[number];

type InFile<T> = T & { path: string };

/** One slice's records, each sort in its own order. */
export interface Slice {
  id: string;
  folder: string;
  /** The files of its folder, whether or not they are still there. */
  files: EvidenceRecord[];
  queued: InFile<QueuedSlice> | null;
  decomposition: Readable<'decomposition'> | null;
  cycles: Readable<'cycle'>[];
  reviews: InFile<ReviewAttempt>[];
  mutations: InFile<MutationAttempt>[];
  ciRuns: Readable<'ci_run'>[];
  rework: InFile<ReworkEntry>[];
  outcome: Readable<'outcome'> | null;
  /** Whether or not they are still there. */
  escalations: EvidenceRecord[];
  config: PipelineConfig | null;
}

export interface Trail {
  records: readonly EvidenceRecord[];
  config: PipelineConfig | null;
  /** In the queue's order, then by id. */
  slices: Slice[];
}

/** With `taskIds`, the slices are read only where one of those tasks has a trail. */
export async function loadTrailRecords({ store }: Context, taskIds?: readonly string[]): Promise<EvidenceRecord[]> {
  const format = { in: TRAIL_FORMATS };
  const wanted = !taskIds || (await countRows(store, 'evidence', { task_id: { in: taskIds }, format })) > 0;
  return findAll(store, { from: 'evidence', where: { format: wanted ? format : 'queue' } });
}

/** `extraIds` are slices to include even where nothing is recorded of them. */
export function assembleTrail(records: readonly EvidenceRecord[], extraIds: readonly string[] = []): Trail {
  const config = readable(records, 'config')[0]?.data ?? null;
  const queue = readable(records, 'queue').flatMap(({ path, data }) =>
    data.slices.map((slice) => ({ ...slice, path })),
  );
  const queued = new Map(queue.map((slice) => [slice.id, slice]));
  const bySlice = grouped(records, ({ task_id }) => task_id);
  const recorded = [...bySlice.keys()].filter((id) => id !== null).sort(compareText);
  const slices = [...new Set([...queued.keys(), ...recorded, ...extraIds])].map((id): Slice => {
    const own = (bySlice.get(id) ?? []).toSorted((a, b) => compareText(a.path, b.path));
    const files = own.filter(isSliceFile);
    return {
      id,
      folder: folderOfSlice(id, files),
      files,
      queued: queued.get(id) ?? null,
      decomposition: readable(own, 'decomposition')[0] ?? null,
      cycles: readable(own, 'cycle').sort((a, b) => a.data.number - b.data.number),
      reviews: attemptsOf(readable(own, 'review')),
      mutations: attemptsOf(readable(own, 'mutation')),
      ciRuns: readable(own, 'ci_run').sort((a, b) => a.data.number - b.data.number),
      rework: readable(own, 'rework_log').flatMap(({ path, data }) =>
        data.entries.map((entry) => ({ ...entry, path })),
      ),
      outcome: readable(own, 'outcome')[0] ?? null,
      escalations: own.filter(({ format }) => format === 'escalation'),
      config,
    };
  });
  return { records, config, slices };
}

export function sliceOf(records: readonly EvidenceRecord[], id: string): Slice {
  return assembleTrail(records, [id]).slices.find((slice) => slice.id === id) as Slice;
}

function folderOfSlice(id: string, [file]: readonly EvidenceRecord[]): string {
  if (!file) return `.factory/audit-trail/slices/${id}`;
  const end = file.path.lastIndexOf(`/${id}/`);
  return end < 0 ? folderOf(file.path) : file.path.slice(0, end + id.length + 1);
}

function attemptsOf<A extends Attempt>(files: readonly { path: string; data: { attempts: A[] } }[]): InFile<A>[] {
  const attempts = files.flatMap(({ path, data }) => data.attempts.map((attempt) => ({ ...attempt, path })));
  // Beside review-2.json, a review.json without a number is the first attempt.
  return attempts.sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
}

/** Every time that the slice's own records state, in order. */
export function activityTimes(slice: Slice): string[] {
  const dated = [
    ...slice.files.filter(({ present }) => present),
    ...slice.reviews,
    ...slice.mutations,
    ...slice.rework,
  ];
  return dated.flatMap(({ timestamp }) => timestamp ?? []).sort();
}
