import type { Evidence, EvidenceData, EvidenceFormat, EvidenceRecord, TrailFormat } from '../records/index.ts';
import { compareText } from '../text/index.ts';

/** Evidence that is there and could be read. */
export type Readable<F extends EvidenceFormat> = Evidence<F> & { data: EvidenceData[F] };

export const GATE_LOG = 'gate_runs.jsonl';
export const MANIFEST_LOG = 'receipt_manifests.jsonl';

/** The formats of the files in a slice's own folder. */
export const SLICE_FORMATS: readonly TrailFormat[] = [
  'decomposition',
  'cycle',
  'review',
  'mutation',
  'ci_run',
  'rework_log',
  'outcome',
  'attachment',
];

export const TRAIL_FORMATS: readonly TrailFormat[] = [
  ...SLICE_FORMATS,
  'config',
  'queue',
  'escalation',
  'retrospective',
  'daily_summary',
  'trend',
];

export function isSliceFile(record: { format: EvidenceFormat }): boolean {
  return (SLICE_FORMATS as readonly string[]).includes(record.format);
}

/** In the order of their paths and lines. */
export function readable<F extends EvidenceFormat>(records: readonly EvidenceRecord[], format: F): Readable<F>[] {
  return records
    .filter((record) => record.format === format && record.present && record.data !== null)
    .sort((a, b) => compareText(a.path, b.path) || (a.line ?? 0) - (b.line ?? 0)) as unknown as Readable<F>[];
}

export function grouped<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
