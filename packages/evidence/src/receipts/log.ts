import { folderOf, isAbsolutePath, repositoryPath } from '@throughline/core/paths';
import { derivedId, type EvidenceRecord, type GateRun, type ReceiptPointer } from '@throughline/core/records';
import {
  attempt,
  digestOf,
  Fields,
  fileStamp,
  inFolder,
  leavesRoot,
  newEvidence,
  parseJson,
  required,
  type Source,
  Unreadable,
} from '../files/index.ts';

export const GATE_RUN_SCHEMA = 'gate_run.v1';
export const MAX_LINE_LENGTH = 1_000_000;

export type LogRecord = EvidenceRecord<'gate_run' | 'manifest' | 'bad_line'>;
type Place = Pick<LogRecord, 'path' | 'line' | 'origin'>;

const STATUSES: readonly string[] = ['pass', 'fail', 'fault'] satisfies GateRun['status'][];
const MINUTE = /\d{4}-\d\d-\d\dT\d\d:\d\d/;
const BEAD_IN_TORN_LINE = /"bead_id"\s{0,8}:\s{0,8}"([^"\\\s][^"\\]{0,500})"/;

export function isLogLine(fields: Fields): boolean {
  return fields.has('bead_id') && fields.has('gate_id', 'receipts');
}

/**
 * A record for each line of a log of gate runs or manifests. A line's id comes from its content, not its place, so
 * it survives a merge, and an edited line shows as one that has gone.
 */
export function* readLog(source: Source, path: string, text: string, firstLine = 1): Generator<LogRecord> {
  const seen = new Map<string, number>();
  for (const [i, content] of text.split('\n').entries()) {
    if (content.trim() === '') continue;
    const place = { path, line: firstLine + i, origin: source.origin };
    const read = attempt(() => readLine(source.root, place, content));
    const record = read instanceof Unreadable ? badLine(place, content, read.message) : read;
    const repeats = seen.get(record.digest) ?? 0;
    seen.set(record.digest, repeats + 1);
    record.id = lineId(record, repeats);
    yield record;
  }
}

/** It starts with the line's time, since a store takes in ordered ids several times faster than random ones. */
function lineId({ timestamp, digest }: LogRecord, repeats: number): string {
  const time = (timestamp ? Date.parse(timestamp) : 0).toString(16).padStart(12, '0');
  return `${time.slice(0, 8)}-${time.slice(8)}${derivedId('receipt', digest, repeats).slice(13)}`;
}

/** For the same reason it starts with the time that a signature usually holds. The rest may hold a secret. */
function batchKey(signature: string): string {
  return (MINUTE.exec(signature)?.[0].replace(/\D/g, '') ?? '') + digestOf(signature).slice(0, 20);
}

function badLine(place: Place, content: string, cause: string): LogRecord {
  return newEvidence({
    ...place,
    id: '',
    format: 'bad_line',
    task_id: BEAD_IN_TORN_LINE.exec(content)?.[1]?.trim().normalize('NFC') ?? null,
    digest: digestOf([place.path, content.trim()]),
    problem: { code: 'unreadable', cause },
  });
}

function readLine(root: string, place: Place, content: string): LogRecord {
  if (content.length > MAX_LINE_LENGTH) throw new Unreadable('It is longer than the limit of 1,000,000 characters.');
  const fields = Fields.require(parseJson(content));
  const common = { ...place, id: '', task_id: required(fields.id('bead_id'), 'bead_id'), digest: digestOf(fields.raw) };
  if (!fields.has('gate_id', 'schema_version', 'status') || (!fields.has('gate_id') && fields.has('receipts'))) {
    const pointers = fields.get('receipts');
    if (!Array.isArray(pointers)) throw new Unreadable('It has neither a gate_id nor a list of receipts.');
    const receipts = pointers.map((pointer) => readPointer(root, place.path, new Fields(pointer)));
    return newEvidence({
      ...common,
      format: 'manifest',
      timestamp: fields.time('completed_at'),
      tags: receipts.flatMap(({ type, path, outside }) =>
        type === 'thinking_session' && path && !outside ? [path] : [],
      ),
      data: { workflow: fields.text('workflow'), receipts },
    });
  }

  const version = fields.text('schema_version')?.toLowerCase() ?? GATE_RUN_SCHEMA;
  if (version !== GATE_RUN_SCHEMA)
    throw new Unreadable(`Its schema_version is ${version.slice(0, 40)}, not ${GATE_RUN_SCHEMA}.`);
  const status = fields.word('status')?.replace(/ed$/, '') ?? '';
  if (!STATUSES.includes(status)) throw new Unreadable('Its status is not pass, fail or fault.');
  const timestamp = required(fields.time('run_timestamp'), 'run_timestamp');
  return newEvidence({
    ...common,
    format: 'gate_run',
    timestamp,
    gate: required(fields.id('gate_id'), 'gate_id'),
    batch: batchKey(fields.words('run_signature') ?? timestamp),
    data: {
      status: status as GateRun['status'],
      exit_code: fields.number('exit_code'),
      stop_reason: fields.word('stop_reason'),
      invocation: fields.text('invocation'),
      elapsed_seconds: fields.number('elapsed_seconds'),
    },
  });
}

/** A `path` is from the repository's root. A `source` names a log, which may also lie beside the manifest. */
function readPointer(root: string, manifestPath: string, pointer: Fields): ReceiptPointer {
  const type = pointer.word('type') ?? 'none';
  const written = pointer.text('path', 'source');
  if (written === null) return { type, path: null, outside: false };
  const beside =
    pointer.has('path') || isAbsolutePath(written)
      ? null
      : repositoryPath(inFolder(folderOf(manifestPath), written), root);
  const path = beside !== null && fileStamp(root, beside) !== null ? beside : repositoryPath(written, root);
  if (path === null) return { type, path: written, outside: true };
  // An export's symlinks are checked each time that it is read.
  return { type, path, outside: type === 'gate_run' && leavesRoot(root, path) };
}
