import { isSliceFile } from '@throughline/core/evidence';
import { baseName } from '@throughline/core/paths';
import {
  type EvidenceRecord,
  evidenceFileId,
  type Json,
  type TrailData,
  type TrailFormat,
} from '@throughline/core/records';
import { decodeText } from '@throughline/core/text';
import {
  attempt,
  digestOf,
  Fields,
  type FileContent,
  newEvidence,
  parseJsonOrLines,
  type Source,
  Unreadable,
} from '../files/index.ts';
import { readCycle } from './cycle.ts';
import { readCiRun, readMutation, readReview } from './gates.ts';
import type { TrailPlace } from './layout.ts';
import { readConfig, readDailySummary, readEscalation, readQueue, readRetrospective, readTrend } from './pipeline.ts';
import type { Reader } from './reading.ts';
import { readDecomposition, readOutcome, readReworkLog } from './slice.ts';
import { unreadValues } from './unread-values.ts';

export type TrailRecord = EvidenceRecord<TrailFormat>;

const READERS: { [F in TrailFormat]: Reader<F> } = {
  config: readConfig,
  queue: readQueue,
  decomposition: readDecomposition,
  cycle: readCycle,
  review: readReview,
  mutation: readMutation,
  ci_run: readCiRun,
  rework_log: readReworkLog,
  outcome: readOutcome,
  escalation: readEscalation,
  retrospective: readRetrospective,
  daily_summary: readDailySummary,
  trend: readTrend,
  attachment: () => ({ content: {} }),
};

/** JSON or YAML by the file's name. Any other text stands for itself, less its blank lines. */
export async function parseTrailText(path: string, text: string): Promise<Json | Unreadable> {
  if (/\.jsonl?$/i.test(path)) return attempt(() => parseJsonOrLines(text));
  if (!/\.ya?ml$/i.test(path)) return text.split('\n').filter((line) => line.trim() !== '');
  const { parse } = await import('yaml');
  try {
    return parse(text, { logLevel: 'error' });
  } catch (error) {
    const line = (error as { linePos?: { line: number }[] }).linePos?.[0]?.line;
    return new Unreadable(`It is not valid YAML${line ? ` near line ${line}` : ''}.`);
  }
}

/** One file of a trail as a record, which holds the cause where the file can't be read. */
export async function readTrailFile(
  source: Source,
  path: string,
  place: TrailPlace,
  { bytes, problem }: FileContent,
): Promise<TrailRecord> {
  const { format, sliceId } = place;
  const common = { id: evidenceFileId(path), format, path, origin: source.origin, task_id: sliceId };
  if (problem)
    return newEvidence({
      ...common,
      digest: digestOf(problem.cause),
      problem: format === 'attachment' ? null : problem,
    });
  const text = decodeText(bytes);
  const value = await parseTrailText(path, text);
  const record = value instanceof Unreadable ? value : attempt(() => interpret(source.root, common, value));
  if (!(record instanceof Unreadable)) return record;
  const cause = format === 'attachment' ? null : record.message;
  return newEvidence({
    ...common,
    digest: digestOf(text.replace(/\s+/g, '')),
    problem: cause === null ? null : { code: 'unreadable', cause },
  });
}

function interpret(
  root: string,
  common: Pick<TrailRecord, 'id' | 'format' | 'path' | 'origin' | 'task_id'>,
  value: Json,
): TrailRecord {
  const digits = /(\d{1,9})\.json$/i.exec(baseName(common.path))?.[1];
  const {
    content,
    timestamp = null,
    parts = {},
  } = READERS[common.format]({ value, root, numberInName: digits ? Number(digits) : null });
  const ofSlice = common.format === 'escalation' || (isSliceFile(common) && common.format !== 'attachment');
  const slice_id = ofSlice ? new Fields(value).id('slice_id') : null;
  const digests = Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, digestOf(part)]));
  return newEvidence({
    ...common,
    task_id: common.format === 'escalation' ? slice_id : common.task_id,
    timestamp,
    digest: digestOf(value),
    parts: digests,
    first_parts: digests,
    data: {
      ...content,
      slice_id,
      unknown_commits: [],
      unread_values: ofSlice ? unreadValues(value) : [],
    } as TrailData[TrailFormat],
  });
}

/** The commits that a record names. */
export function commitsOf(record: EvidenceRecord): string[] {
  if (record.format === 'outcome') return record.data?.merge_commit ? [record.data.merge_commit] : [];
  return record.format === 'cycle' || record.format === 'escalation' ? (record.data?.commits ?? []) : [];
}
