import { isSliceFile } from '@throughline/core/evidence';
import type { Json, TrailFormat } from '@throughline/core/records';
import { decodeText } from '@throughline/core/text';
import { attempt, Fields, type FileContent, Unreadable } from '../files/index.ts';
import type { TrailPlace } from './layout.ts';
import { parseTrailText } from './read.ts';

/** Fields that, all together, only one format has. */
const SIGNS: [TrailFormat, ...string[]][] = [
  ['outcome', 'slice_id', 'final_status'],
  ['rework_log', 'rework_entries'],
  ['decomposition', 'slice_id', 'tasks'],
  ['cycle', 'cycle_number', 'phases'],
  ['cycle', 'cycle_number', 'acceptance_test'],
  ['review', 'stages', 'overall'],
  ['review', 'stages', 'overall_verdict'],
  ['mutation', 'results', 'gate_verdict'],
  ['mutation', 'total_mutants', 'killed'],
  ['ci_run', 'slice_id', 'run_number', 'status'],
  ['escalation', 'slice_id', 'gate', 'attempts'],
  ['retrospective', 'pr_number', 'slices_included'],
  ['daily_summary', 'date', 'slices_completed'],
  ['trend', 'window_days', 'entries'],
  ['queue', 'project', 'slices'],
  ['config', 'autonomy_level', 'gates'],
];

/** For a file that was named on its own, away from its place in a trail. */
export function trailFormatOf(value: Json): TrailFormat | null {
  const fields = new Fields(value);
  return SIGNS.find(([, ...names]) => names.every((name) => fields.has(name)))?.[0] ?? null;
}

/** The place of such a file. Its slice is the one that it names, else `taskId`. */
export async function loosePlace(
  path: string,
  { bytes }: FileContent,
  taskId: string | null,
): Promise<TrailPlace | null> {
  const value = bytes && (await parseTrailText(/\.ya?ml$/i.test(path) ? path : `${path}.json`, decodeText(bytes)));
  const format = value instanceof Unreadable ? null : trailFormatOf(value);
  if (!format) return null;
  const named = attempt(() => new Fields(value as Json).id('slice_id'));
  return { format, sliceId: isSliceFile({ format }) ? (typeof named === 'string' ? named : taskId) : null };
}
