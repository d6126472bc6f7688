import * as z from 'zod/mini';
import { MAX_ID_LENGTH } from '../append/index.ts';
import { repositoryPath } from '../paths/index.ts';
import {
  ARTIFACT_TYPES,
  artifactId,
  CHANGES,
  REASONING_SOURCES,
  RECORD_KINDS,
  type RecordKind,
  type Records,
} from '../records/index.ts';
import { parseTime } from '../text/index.ts';
import { EVIDENCE_DATA } from './evidence-shapes.ts';

const text = z.string();
const texts = z.array(text);
const id = z.string().check(z.regex(/\S/, 'must not be blank'), z.maxLength(MAX_ID_LENGTH));
const time = z
  .string()
  .check(z.refine((value) => parseTime(value) === value, 'must be a time such as 2026-01-31T12:00:00.000Z'));
const path = z
  .string()
  .check(z.refine((value) => repositoryPath(value) === value, "must be a path from the repository's root"));
const whole = z.int().check(z.nonnegative());
const type = z.enum(ARTIFACT_TYPES);
const json = z.record(z.string(), z.unknown());
const maybe = z.nullable;
const cited = z.object({ ids: texts, paths: texts });
const mentions = z.array(z.object({ text, line: whole, block: z.optional(whole), feature: z.optional(text) }));
const formerPaths = z.array(z.object({ path: text, until: time }));
const ref = z.object({ id, path: maybe(text), key: maybe(text), type });
const scanned = { id, checkout: text, path: text, present: z.boolean() };

/** Every field that a record must have, and those optional ones that the index reads. Any other passes as it is. */
type Shape<T> = { [F in keyof T]: z.ZodMiniType };

const FIELDS: {
  [K in RecordKind]: Shape<K extends 'evidence' ? Extract<Records[K], { format: 'gate_run' }> : Records[K]>;
} = {
  trace: {
    id,
    task_id: id,
    session_id: maybe(id),
    epic_id: maybe(id),
    agent_id: id,
    agent_type: maybe(text),
    model: maybe(text),
    run: text,
    step_number: whole,
    turn_id: maybe(id),
    prompt: maybe(text),
    prompt_trace_id: maybe(id),
    reasoning_text: maybe(text),
    reasoning_source: z.enum(REASONING_SOURCES),
    narration: maybe(text),
    decision: text,
    artifacts_produced: texts,
    files_intended: texts,
    files_actual: texts,
    files_read: texts,
    cited,
    parent_trace_id: maybe(id),
    git_sha: maybe(text),
    git_branch: maybe(text),
    git_user: maybe(text),
    duration_ms: maybe(z.number()),
    token_count: maybe(whole),
    timestamp: time,
    metadata: maybe(json),
    completeness: z.number(),
  },
  revision: {
    id,
    artifact_id: id,
    artifact_path: path,
    artifact_key: maybe(text),
    artifact_type: type,
    change: z.enum(CHANGES),
    previous_path: maybe(path),
    source_agent_id: maybe(id),
    parent_artifact_id: maybe(id),
    task_id: maybe(id),
    epic_id: maybe(id),
    session_id: maybe(id),
    turn_id: maybe(id),
    cot_trace_id: maybe(id),
    tool_call_id: maybe(id),
    git_sha: maybe(text),
    cited,
    documents_read: texts,
    fingerprints: maybe(z.object({ version: whole, hashes: text, context: z.optional(text), whole_file: z.boolean() })),
    ambiguous_with: texts,
    created_at: time,
    metadata: maybe(json),
    completeness: z.number(),
  },
  document: {
    ...scanned,
    type,
    convention: text,
    title: maybe(text),
    feature: maybe(text),
    ids: mentions,
    paths: mentions,
    parts: z.array(
      z.object({
        key: text,
        type,
        title: text,
        text,
        line: whole,
        within: z.optional(text),
        text_hash: text,
        changed_at: maybe(time),
        ids: mentions,
        paths: mentions,
      }),
    ),
    former_paths: z.optional(formerPaths),
    repeated: z.optional(mentions),
  },
  file: {
    ...scanned,
    tags: mentions,
    imports: mentions,
    former_paths: formerPaths,
    features: z.optional(texts),
    changed_at: z.optional(time),
    gone_at: z.optional(time),
  },
  commit: { id, sha: text, subject: text, ids: texts, paths: texts, named: z.optional(texts), timestamp: time },
  declaration: {
    id,
    link_id: id,
    action: z.enum(['linked', 'retracted', 'confirmed']),
    parent: ref,
    child: ref,
    requirements: texts,
    evidence: maybe(text),
    labels: z.optional(z.record(z.string(), z.object({ title: text, text: maybe(text) }))),
    actor: maybe(text),
    timestamp: time,
  },
  task_event: {
    id,
    task_id: id,
    event: z.enum(['start', 'intent', 'end']),
    session_id: maybe(id),
    agent_id: maybe(id),
    epic_id: maybe(id),
    trace_id: maybe(id),
    title: maybe(text),
    files: texts,
    source: z.enum(['api', 'mcp', 'command', 'tasks_file', 'plan', 'todo']),
    words: maybe(text),
    timestamp: time,
  },
  scope_check: {
    id,
    task_id: id,
    trace_id: maybe(id),
    agent_id: maybe(id),
    session_id: maybe(id),
    files_intended: texts,
    files_actual: texts,
    files_unexpected: texts,
    files_missing: texts,
    files_allowed: texts,
    adherence_score: z.number().check(z.gte(0), z.lte(1)),
    is_compliant: z.boolean(),
    self_reported: z.boolean(),
    timestamp: time,
  },
  evidence: {
    id,
    task_id: maybe(id),
    format: z.enum(Object.keys(EVIDENCE_DATA)),
    path: text,
    line: maybe(whole),
    timestamp: maybe(time),
    origin: text,
    present: z.boolean(),
    digest: text,
    gate: maybe(text),
    batch: maybe(text),
    tags: texts,
    parts: z.record(text, text),
    first_parts: z.record(text, text),
    data: maybe(json),
    problem: maybe(z.object({ code: text, cause: text })),
  },
  removal: {
    id,
    reason: z.enum(['expired', 'erased']),
    targets: z.array(z.object({ kind: z.enum(RECORD_KINDS), id })),
    task_ids: texts,
    turn_ids: texts,
    actor: maybe(text),
    timestamp: time,
  },
};

const SHAPES = new Map<unknown, z.ZodMiniType>(RECORD_KINDS.map((kind) => [kind, z.object(FIELDS[kind])]));

/** What is wrong with a record from outside, or null. One bad body in the ledger would stop the index for everyone. */
export function faultOf(kind: unknown, body: unknown): string | null {
  const shape = SHAPES.get(kind);
  if (!shape) return `${JSON.stringify(kind ?? null).slice(0, 40)} is no kind of record`;
  const issue = firstIssue(shape, body) ?? (kind === 'evidence' ? dataIssue(body as Records['evidence']) : undefined);
  if (issue) {
    const wanted =
      issue.code === 'invalid_type'
        ? `must be of the type ${issue.expected}`
        : issue.code === 'invalid_value'
          ? `must be one of ${issue.values.join(', ')}`
          : issue.message;
    return `the ${kind}'s ${issue.path.join('.') || 'body'} ${wanted === 'Invalid input' ? 'is out of range' : wanted}`;
  }
  const revision = kind === 'revision' ? (body as Records['revision']) : null;
  const misnamed = revision && revision.artifact_id !== artifactId(revision.artifact_path, revision.artifact_key);
  return misnamed ? "the revision's artifact_id doesn't belong to its path" : null;
}

function firstIssue(shape: z.ZodMiniType, value: unknown): z.core.$ZodIssue | undefined {
  return shape.safeParse(value).error?.issues[0];
}

function dataIssue({ format, data }: Records['evidence']): z.core.$ZodIssue | undefined {
  const issue = data === null ? undefined : firstIssue(EVIDENCE_DATA[format], data);
  return issue && { ...issue, path: ['data', ...issue.path] };
}
