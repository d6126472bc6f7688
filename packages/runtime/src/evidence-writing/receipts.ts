import { MAX_ID_LENGTH } from '@throughline/core/append';
import { ThroughlineError } from '@throughline/core/errors';
import { GATE_LOG, MANIFEST_LOG } from '@throughline/core/evidence';
import { baseName, folderOf, isAbsolutePath } from '@throughline/core/paths';
import { type JsonObject, sha256 } from '@throughline/core/records';
import { redactor } from '@throughline/core/redaction';
import { decodeText, parseTime } from '@throughline/core/text';
import {
  attempt,
  inFolder,
  MAX_FILE_BYTES,
  readEvidenceFile,
  recordedPath,
  Unreadable,
} from '@throughline/evidence/files';
import { findLogs, GATE_RUN_SCHEMA, RECEIPTS_FOLDER, readThinking } from '@throughline/evidence/receipts';
import {
  appendLine,
  type GateEnding,
  type GateLimits,
  invocationOf,
  runGate,
  writablePath,
} from '@throughline/evidence/writers';
import { tryGit } from '@throughline/repository/git';
import type { Place } from '../project/index.ts';

export interface GateRequest extends GateLimits {
  taskId: string;
  gateId: string;
  command: readonly string[];
  batch?: string | undefined;
  /** As typed. */
  log?: string | undefined;
}

export interface ManifestRequest {
  taskId: string;
  workflow: string;
  /** As typed. */
  thinking: readonly string[];
  completedAt?: string | undefined;
  log?: string | undefined;
}

export interface AppendedLine {
  file: string;
  line: JsonObject;
}

function requireId(what: string, value: string): string {
  if (value.trim() !== '' && value.length <= MAX_ID_LENGTH) return value.trim();
  throw new ThroughlineError('BAD_INPUT', `The ${what} must have 1 to ${MAX_ID_LENGTH} characters.`);
}

/** The log that was asked for, else the one that the repository has, else a new one beside its other receipts. */
function logPath(root: string, name: string, typed: string | undefined): string {
  if (typed !== undefined) return recordedPath(root, typed);
  const logs = findLogs(root, '', 1).sort();
  const usual = logs.filter((log) => folderOf(log) === RECEIPTS_FOLDER);
  const candidates = usual.length > 0 ? usual : logs;
  const own = candidates.find((log) => baseName(log).toLowerCase() === name);
  return own ?? inFolder(candidates[0] === undefined ? RECEIPTS_FOLDER : folderOf(candidates[0]), name);
}

/** Names the tracked code as it is now, so that gates which ran on the same code are one batch. */
async function codeState({ root, git }: Place, log: string): Promise<string | null> {
  const head = git && (await tryGit(root, ['rev-parse', '--verify', '-q', 'HEAD']));
  if (!head) return git && 'no commit';
  const evidence = [log, RECEIPTS_FOLDER, '.factory'].map((path) => `:(exclude,literal)${path}`);
  const diff = [
    'diff',
    '--no-ext-diff',
    '--no-textconv',
    '--full-index',
    'HEAD',
    '--',
    '.',
    ...evidence,
    `:(exclude,glob)**/${MANIFEST_LOG}`,
  ];
  return head + ((await tryGit(root, diff, { env: { GIT_LITERAL_PATHSPECS: '0' } })) ?? '');
}

/** Runs a gate and appends its line. It needs no store, so a gate runs even where the store is down. */
export async function recordGate(place: Place, request: GateRequest): Promise<AppendedLine & { ending: GateEnding }> {
  const [bead_id, gate_id] = [requireId('task id', request.taskId), requireId('gate id', request.gateId)];
  if (!request.command[0]) throw new ThroughlineError('BAD_INPUT', 'The command is empty. Give it after `--`.');
  const file = logPath(place.root, GATE_LOG, request.log);
  const target = writablePath(place.root, file);
  const batch =
    request.batch === undefined
      ? `code=${sha256((await codeState(place, file)) ?? '').slice(0, 12)}`
      : `batch=${request.batch}`;
  const run_timestamp = new Date().toISOString();
  const ending = await runGate(request.command, request);
  const line = {
    ...ending,
    schema_version: GATE_RUN_SCHEMA,
    bead_id,
    gate_id,
    invocation: redactor(place.settings.redactPatterns)(invocationOf(request.command)),
    run_signature: `bead_id=${bead_id} ${batch}`,
    run_timestamp,
  };
  await appendLine(target, line);
  return { file, line, ending };
}

function requireExport(root: string, typed: string): string {
  const path = recordedPath(root, typed);
  if (isAbsolutePath(path))
    throw new ThroughlineError(
      'BAD_INPUT',
      `${typed} is outside the repository, where an audit won't follow it. Copy it into ${RECEIPTS_FOLDER}/thinking/ first.`,
    );
  const { bytes, problem } = readEvidenceFile(root, path, MAX_FILE_BYTES);
  const read = problem ? new Unreadable(problem.cause) : attempt(() => readThinking(decodeText(bytes)));
  if (read !== null && !(read instanceof Unreadable)) return path;
  throw new ThroughlineError(
    'BAD_INPUT',
    `${typed} is no thinking export. ${read?.message ?? 'It has no list of thoughts.'} Check the path.`,
  );
}

export async function recordManifest(
  { root }: Place,
  request: ManifestRequest,
): Promise<AppendedLine & { warnings: string[] }> {
  const [bead_id, workflow] = [requireId('task id', request.taskId), requireId('workflow', request.workflow)];
  const completed_at = parseTime(request.completedAt ?? new Date());
  if (completed_at === null)
    throw new ThroughlineError(
      'BAD_INPUT',
      `${request.completedAt} is not a time. Write it like 2026-02-15T02:12:00Z.`,
    );
  const exports = [...new Set(request.thinking.map((typed) => requireExport(root, typed)))];
  const file = logPath(root, MANIFEST_LOG, request.log);
  const gates = logPath(root, GATE_LOG, undefined);
  const receipts: JsonObject[] = [
    { type: 'gate_run', source: folderOf(gates) === folderOf(file) ? baseName(gates) : gates },
    ...exports.map((path) => ({ type: 'thinking_session', path })),
  ];
  const line = { bead_id, workflow, completed_at, receipts };
  await appendLine(writablePath(root, file), line);
  const warnings = exports
    .filter((path) => !baseName(path).includes(bead_id))
    .map(
      (path) =>
        `The name of ${path} lacks the bead id ${bead_id}. The pointer works, but people won't find the file by name.`,
    );
  return { file, line, warnings };
}
