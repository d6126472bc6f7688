import { ThroughlineError } from '@throughline/core/errors';
import {
  type Finding,
  isSliceFile,
  loadTrailRecords,
  type Pipeline,
  type Slice,
  sliceFindings,
  sliceOf,
  summaryFile,
  trendEntry,
} from '@throughline/core/evidence';
import { type EvidenceRecord, isJsonObject, type Json, type JsonObject } from '@throughline/core/records';
import { decodeText } from '@throughline/core/text';
import { MAX_FILE_BYTES, readEvidenceFile, Unreadable } from '@throughline/evidence/files';
import {
  AUDIT_TRAIL,
  type PlannedWrite,
  parseTrailText,
  readTrailFile,
  type TrailPlace,
  trailPlace,
  WRITE_PLANS,
  type WriteKind,
} from '@throughline/evidence/trail';
import { replaceFile } from '@throughline/evidence/writers';
import { refreshEvidence } from '../evidence/index.ts';
import type { Project } from '../project/index.ts';

export interface TrailWrite {
  kind: WriteKind;
  /** JSON, or for the config YAML. */
  text: string;
  sliceId?: string | undefined;
}

const SHARED_KINDS: readonly WriteKind[] = ['retrospective', 'queue', 'config'];
const SLICE_ID = /^[\p{L}\p{N}][\p{L}\p{N}\p{M}._-]{0,79}$/u;

function refuse(cause: string, code: 'BAD_INPUT' | 'CONFLICT' = 'BAD_INPUT'): never {
  throw new ThroughlineError(code, `Nothing was written. ${cause}`);
}

function sliceIdOf({ kind, sliceId }: TrailWrite, record: JsonObject, fallback: string | null): string {
  if (SHARED_KINDS.includes(kind)) return '';
  const id =
    sliceId ?? record.slice_id ?? fallback ?? refuse('The record names no slice. Give it a slice_id, or pass --slice.');
  if ((record.slice_id ?? id) !== id)
    refuse(`The record names the slice ${JSON.stringify(record.slice_id)}, not ${id}.`);
  if (typeof id === 'string' && SLICE_ID.test(id)) return id.normalize('NFC');
  return refuse('A slice id names a folder: use at most 80 letters, digits, dots, dashes and underscores.');
}

async function existingContent(root: string, path: string): Promise<Json | null> {
  const { bytes, problem } = readEvidenceFile(root, path, MAX_FILE_BYTES);
  if (problem?.code === 'missing_receipt') return null;
  const value = problem ? new Unreadable(problem.cause) : await parseTrailText(path, decodeText(bytes));
  return value instanceof Unreadable ? refuse(`${path} can't be added to. ${value.message} Repair it first.`) : value;
}

function added(before: readonly Finding[], after: readonly Finding[]): Finding[] {
  const known = new Set(before.map((one) => JSON.stringify(one)));
  return after.filter((one) => !known.has(JSON.stringify(one)));
}

/** Validates a record and writes it, unless an audit of the trail would then find more that is wrong. */
export async function writeTrailRecord(
  project: Project,
  request: TrailWrite,
): Promise<{ file: string; warnings: Finding[] }> {
  const { root, context: ctx } = project;
  const record = await parseTrailText(request.kind === 'config' ? 'input.yaml' : 'input.json', request.text);
  if (record instanceof Unreadable) refuse(`The record can't be read. ${record.message}`);
  if (!isJsonObject(record)) refuse('The record must be one JSON object.');
  const id = sliceIdOf(request, record, project.settings.taskId);

  return ctx.state.exclusive(`trail writer ${ctx.repository}`, async () => {
    await refreshEvidence(project);
    const records = await loadTrailRecords(ctx);
    const slice = sliceOf(records, id);
    const input = { record, slice, now: ctx.now(), existing: (path: string) => existingContent(root, path) };
    const plan: PlannedWrite = await WRITE_PLANS[request.kind](input).catch((error: unknown) =>
      error instanceof Unreadable
        ? refuse(`The file can't be added to. ${error.message} Repair it first.`)
        : Promise.reject(error),
    );
    await validate(plan);
    const text = request.kind === 'config' ? request.text : asFile(plan.content);
    await checkLifecycle(project, records, slice, plan.path, text);
    replaceFile(root, plan.path, text);
    await refreshEvidence(project);
    const findings = sliceFindings(sliceOf(await loadTrailRecords(ctx), id));
    return {
      file: plan.path,
      warnings: added(sliceFindings(slice), findings).filter(({ file }) => file === plan.path),
    };
  });
}

function asFile(content: JsonObject): string {
  return `${JSON.stringify(content, null, 2)}\n`;
}

async function validate({ schema, content }: PlannedWrite): Promise<void> {
  const { schemaFaults } = await import('@throughline/evidence/schemas');
  const faults = schemaFaults(schema, content);
  if (faults.length > 0)
    refuse(`The record doesn't fit schemas/${schema}.schema.json:\n  ${faults.slice(0, 20).join('\n  ')}`);
}

async function checkLifecycle(
  { root }: Project,
  records: readonly EvidenceRecord[],
  slice: Slice,
  path: string,
  text: string,
): Promise<void> {
  const place = trailPlace(path) as TrailPlace;
  if (isSliceFile(place) && slice.files.some(({ format }) => format === 'outcome'))
    refuse(
      `The slice ${slice.id} has its outcome, after which none of its files may change. Start a new slice.`,
      'CONFLICT',
    );
  const bytes = Buffer.from(text);
  if (bytes.length > MAX_FILE_BYTES) refuse(`The file would pass the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
  const record = await readTrailFile({ root, origin: '' }, path, place, { bytes, problem: null });
  if (record.problem) refuse(`The record can't be read. ${record.problem.cause}`);
  const held = records.find((one) => one.path === path);
  if (held?.present && held.problem && isSliceFile(place))
    refuse(`${path} is there but can't be read. Repair it first.`, 'CONFLICT');
  record.first_parts = { ...record.first_parts, ...held?.first_parts };
  const after = [...records.filter((one) => one !== held), record];
  if (record.format === 'outcome')
    for (const file of [...slice.files, record]) if (file.present) record.first_parts[file.path] = file.digest;
  const broken = added(sliceFindings(slice), sliceFindings(sliceOf(after, slice.id))).filter(
    ({ severity, code }) => severity === 'VIOLATION' || code === 'merged_without_gate',
  );
  if (broken.length > 0)
    refuse(`It would break the trail:\n  ${broken.map(({ cause }) => cause).join('\n  ')}`, 'CONFLICT');
}

/** Regenerates the daily summary and the trend. Returns the files, none where the trail has no dated work. */
export async function writeTrailMetrics(
  project: Project,
  { dailySummary, trend }: Pipeline,
  windowDays: number,
): Promise<string[]> {
  if (!dailySummary) return [];
  const files: [string, JsonObject][] = [
    [`${AUDIT_TRAIL}/metrics/daily-summary.json`, summaryFile(dailySummary)],
    [`${AUDIT_TRAIL}/metrics/trend.json`, { window_days: windowDays, entries: trend.map(trendEntry) }],
  ];
  for (const [path, content] of files) replaceFile(project.root, path, asFile(content));
  await refreshEvidence(project);
  return files.map(([path]) => path);
}
