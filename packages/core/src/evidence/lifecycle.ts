import type { EvidenceRecord } from '../records/index.ts';
import { type Finding, finding } from './findings.ts';
import type { Slice } from './trail.ts';

/** What breaks "append-only within a slice" and "immutable after completion". */
export function lifecycleFindings(slice: Slice): Finding[] {
  const afterOutcome = changesAfterOutcome(slice);
  const reported = new Set(afterOutcome.map(({ file }) => file));
  const others = [...slice.files, ...slice.escalations].filter(({ path }) => !reported.has(path));
  return [...afterOutcome, ...others.flatMap((file) => rewrites(file, slice))];
}

function changesAfterOutcome({ outcome, files, reviews, mutations, rework }: Slice): Finding[] {
  if (!outcome) return [];
  const changes = new Map<string, string>();
  const now = new Map(files.filter(({ present }) => present).map(({ path, digest }) => [path, digest]));
  const sealed = outcome.first_parts;
  for (const { path, timestamp } of [...files, ...reviews, ...mutations, ...rework]) {
    if (timestamp && outcome.timestamp && timestamp > outcome.timestamp && now.has(path))
      changes.set(path, `It holds an entry from ${timestamp}, after the outcome of ${outcome.timestamp}.`);
  }
  for (const path of new Set([...Object.keys(sealed), ...now.keys()])) {
    if (sealed[path] === now.get(path)) continue;
    const change = !now.has(path) ? 'deleted' : sealed[path] ? 'changed' : 'added';
    changes.set(path, `It was ${change} after outcome.json was written.`);
  }
  return [...changes].map(([path, cause]) => finding('changed_after_outcome', { path }, cause));
}

function rewrites(file: EvidenceRecord, slice: Slice): Finding[] {
  if (!file.present) {
    if (file.format === 'attachment' || (file.problem && Object.keys(file.first_parts).length === 0)) return [];
    const code = file.format === 'outcome' ? 'changed_after_outcome' : 'receipt_removed';
    return [finding(code, file, 'It was deleted after it was read. A trail keeps its whole history.')];
  }
  if (file.format === 'outcome' && file.problem && Object.keys(file.first_parts).length > 0)
    return [finding('changed_after_outcome', file, 'It could be read at first, so it has been changed since.')];
  if (file.problem || file.format === 'outcome') return [];
  return Object.entries(file.first_parts).flatMap(([part, digest]) => {
    if (file.parts[part] === digest) return [];
    if (madeRoomForNext(file, part, slice)) {
      const cause = `A later attempt overwrote ${part}, which only Throughline's ledger still holds.`;
      return [finding('attempt_overwritten', file, cause)];
    }
    const change = file.parts[part] ? 'rewritten' : 'taken out';
    return [
      finding('attempt_rewritten', file, `After it was read, ${part} was ${change}. Rework must add a new entry.`),
    ];
  });
}

/** The schema of a review or a mutation run has room for one attempt, so honest pipelines write over the last. */
function madeRoomForNext(file: EvidenceRecord, part: string, slice: Slice): boolean {
  if (file.format !== 'review' && file.format !== 'mutation') return false;
  const attempts = file.data?.attempts ?? [];
  if (attempts.every(({ number }) => number === null)) return slice.rework.some(({ gate }) => gate === file.format);
  const overwritten = Number(/\d+/.exec(part)?.[0]);
  return !file.parts[part] && attempts.every(({ number }) => (number ?? 0) > overwritten);
}
