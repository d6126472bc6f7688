import { hash } from 'node:crypto';
import { isAbsolutePath } from '@throughline/core/paths';
import { countRows, findPages, getMap, type Row } from '@throughline/core/ports';
import { derivedId, type EvidenceRecord, isOwn } from '@throughline/core/records';
import { decodeText, detectEncoding } from '@throughline/core/text';
import { evidenceDraft, fileStamp, MAX_LOG_BYTES, newEvidence, readEvidenceFile } from '@throughline/evidence/files';
import { hasLogName, type LogRecord, readLog } from '@throughline/evidence/receipts';
import { linesAddedOnOtherBranches } from './git-facts.ts';
import { BATCH_SIZE, type Intake, noteProblem, store } from './intake.ts';
import type { Watched } from './watch.ts';

const NEWLINE = 0x0a;

/** Takes in a log of gate runs or manifests. One that has only grown is read from where the last reading ended. */
export async function takeInLog(intake: Intake, path: string, watched: Watched): Promise<void> {
  const { bytes, problem } = readEvidenceFile(intake.source.root, path, MAX_LOG_BYTES);
  const { read } = watched;
  delete watched.read;
  if (problem?.code === 'missing_receipt') return markRemoved(intake, path, new Set());
  if (problem) {
    const whole = newEvidence({
      id: derivedId('log', path),
      format: 'bad_line',
      path,
      origin: intake.source.origin,
      digest: '',
      problem,
    });
    await storeLines(intake, [whole], 0);
    return;
  }

  const grown = read && read.bytes <= bytes.length && hash('sha256', bytes.subarray(0, read.bytes)) === read.hash;
  const linesAfter = async (start: number, lines: number): Promise<{ ids: Set<string>; lines: number } | null> => {
    const text = decodeText(bytes.subarray(start));
    const ids = await storeLines(intake, readLog(intake.source, path, text, lines + 1), lines);
    return ids && { ids, lines: lines + text.split('\n').length - 1 };
  };
  let taken = grown ? await linesAfter(read.bytes, read.lines) : null;
  if (!taken) {
    const readBefore = (await countRows(intake.project.context.store, 'evidence', { path })) > 0;
    taken = await linesAfter(0, 0);
    if (readBefore) await markRemoved(intake, path, taken?.ids ?? new Set());
  }
  if (taken && bytes.at(-1) === NEWLINE && detectEncoding(bytes) === 'utf-8')
    watched.read = { bytes: bytes.length, lines: taken.lines, hash: hash('sha256', bytes) };
}

function* inBatches<T>(items: Iterable<T>): Generator<T[]> {
  let batch: T[] = [];
  for (const item of items) {
    if (batch.push(item) < BATCH_SIZE) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** The lines' ids. Null where one repeats a line among the first `skipped`, as only a whole reading numbers repeats. */
async function storeLines(intake: Intake, records: Iterable<LogRecord>, skipped: number): Promise<Set<string> | null> {
  const ids = new Set<string>();
  for (const batch of inBatches(records)) {
    const held = await getMap(
      intake.project.context.store,
      'evidence',
      batch.map(({ id }) => id),
    );
    if (skipped > 0 && [...held.values()].some((row) => isOwn(row) && row.present && (row.line ?? 0) <= skipped))
      return null;
    for (const record of batch) {
      ids.add(record.id);
      noteProblem(intake, record);
      if (record.format === 'manifest') followPointers(intake, record);
    }
    await store(intake, batch.filter((record) => replaces(record, held.get(record.id))).map(evidenceDraft));
  }
  return ids;
}

/** A copy of a line, in another log or worktree, stays with the one that was read first inside the repository. */
function replaces(record: LogRecord, held: Row<'evidence'> | undefined): boolean {
  if (!held?.present || !isOwn(held)) return true;
  if (held.path !== record.path) return isAbsolutePath(held.path) && !isAbsolutePath(record.path);
  return held.origin === record.origin && (held.line !== record.line || record.format !== 'gate_run');
}

function followPointers({ changed, watchlist, source }: Intake, { data }: EvidenceRecord<'manifest'>): void {
  for (const { type, path, outside } of data?.receipts ?? []) {
    if (path === null || outside || changed.has(path)) continue;
    // A wrong pointer must not stop a log or a trail file from being read as what it is.
    const kind = watchlist.get(path)?.kind ?? (hasLogName(path) ? 'log' : null);
    const stamp = fileStamp(source.root, path);
    if (type === 'thinking_session' && (kind ?? 'thinking') === 'thinking')
      changed.set(path, { kind: 'thinking', stamp });
    else if (type === 'gate_run' && !watchlist.has(path)) changed.set(path, { kind: 'log', stamp });
  }
}

async function markRemoved(intake: Intake, path: string, kept: ReadonlySet<string>): Promise<void> {
  // A file from elsewhere is a snapshot. Another one may be given the same name.
  if (isAbsolutePath(path)) return;
  const { project, source } = intake;
  await project.context.store.settle();
  const gone: EvidenceRecord[] = [];
  for await (const page of findPages(project.context.store, { from: 'evidence', where: { path, present: true } }))
    gone.push(...page.filter((row) => isOwn(row) && row.origin === source.origin && !kept.has(row.id)));
  if (gone.length === 0) return;
  const elsewhere = await linesAddedOnOtherBranches(source.root, path);
  const digests = new Set(Array.from(readLog(source, path, elsewhere.join('\n')), ({ digest }) => digest));
  const removed = gone.filter(({ digest, format }) => format === 'bad_line' || !digests.has(digest));
  await store(
    intake,
    removed.map((record) => evidenceDraft({ ...record, present: false })),
  );
}
