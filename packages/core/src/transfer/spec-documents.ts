import { ThroughlineError } from '../errors/index.ts';
import { artifactType, requirePath } from '../paths/index.ts';
import type { Rules } from '../ports/index.ts';
import {
  ARTIFACT_TYPES,
  derivedId,
  isJsonObject,
  type Json,
  type JsonObject,
  newRevision,
  newTrace,
  type RecordKind,
} from '../records/index.ts';
import { parseTime } from '../text/index.ts';

/** The documents in one JSON value: itself, a list, a search response, a hit, or a page of the REST API. */
export function documentsIn(value: unknown): JsonObject[] {
  if (Array.isArray(value)) return value.flatMap(documentsIn);
  if (!isJsonObject(value)) return [];
  if (isJsonObject(value._source)) return [{ id: value._id ?? null, ...value._source }];
  const list = value.hits ?? value.traces ?? value.records ?? value.results;
  return typeof list === 'object' && list !== null && specKind(value) === null ? documentsIn(list) : [value];
}

/** Which of the spec's three documents this is: a CoTTrace, an ArtifactLineage or a ScopeAdherenceResult. */
export function specKind(document: JsonObject): RecordKind | null {
  if (!('task_id' in document)) return null;
  if ('reasoning_text' in document || 'decision' in document) return 'trace';
  if ('artifact_path' in document) return 'revision';
  return 'adherence_score' in document ? 'scope_check' : null;
}

/** Keeps the document's id and parent. The values that it passes on as they are have yet to be checked. */
export function fromSpec(document: JsonObject, rules: Rules): { kind: RecordKind | null; body: unknown } {
  const kind = specKind(document);
  const given = (...fields: string[]): JsonObject =>
    Object.fromEntries(
      fields.flatMap((field) => ((document[field] ?? '') === '' ? [] : [[field, valueAt(document, field)]])),
    );
  const paths = (...fields: string[]): Record<string, string[]> =>
    Object.fromEntries(fields.map((field) => [field, pathsAt(document, field)]));
  const common = given('id', 'task_id', 'session_id', 'epic_id', 'git_sha', 'metadata');

  if (kind === 'trace') {
    const body = {
      ...newTrace({ id: '', task_id: '', agent_id: '', decision: '', timestamp: timeAt(document, 'timestamp') }),
      ...common,
      ...given(
        'agent_id',
        'agent_type',
        'model',
        'step_number',
        'reasoning_text',
        'decision',
        'parent_trace_id',
        'duration_ms',
        'token_count',
      ),
      ...paths('artifacts_produced', 'files_intended', 'files_actual'),
      reasoning_source: document.reasoning_text ? 'declared' : 'none',
      // Our own REST API adds these to the spec's fields.
      ...given('reasoning_source', 'prompt'),
    };
    return { kind, body };
  }
  if (kind === 'revision') {
    const artifact_path = requirePath(String(document.artifact_path ?? ''));
    const named = ARTIFACT_TYPES.find(
      (type) => type !== 'request' && type === String(document.artifact_type).toLowerCase(),
    );
    const artifact_type = named ?? artifactType(artifact_path, rules.artifactTypes);
    const artifact_key = typeof document.artifact_key === 'string' ? document.artifact_key : null;
    const created_at = timeAt(document, 'created_at');
    const body = {
      ...newRevision({ id: '', artifact_path, artifact_key, artifact_type, created_at }),
      ...common,
      ...given('source_agent_id', 'parent_artifact_id', 'cot_trace_id', 'change', 'previous_path'),
    };
    return { kind, body };
  }
  const timestamp = timeAt(document, 'timestamp');
  const body = {
    id: derivedId('scope check', String(document.task_id), String(document.trace_id), timestamp),
    trace_id: null,
    agent_id: null,
    session_id: null,
    ...given('id', 'task_id', 'trace_id', 'agent_id', 'adherence_score', 'is_compliant'),
    ...paths('files_intended', 'files_actual', 'files_unexpected', 'files_missing', 'files_allowed'),
    self_reported: document.self_reported ?? true,
    timestamp,
  };
  return { kind, body };
}

const NOT_TEXT = ['step_number', 'duration_ms', 'token_count', 'adherence_score', 'is_compliant'];

/** Elasticsearch takes "7" for a number and "true" for a boolean, and keeps them as they were sent. */
function valueAt(document: JsonObject, field: string): Json {
  const value = document[field] as Json;
  if (typeof value !== 'string' || !NOT_TEXT.includes(field)) return value;
  if (/^(?:true|false)$/i.test(value)) return value.toLowerCase() === 'true';
  return /^\d+(?:\.\d+)?$/.test(value) ? Number(value) : value;
}

function timeAt(document: JsonObject, field: string): string {
  const time = parseTime(document[field]);
  if (time === null)
    throw new ThroughlineError('BAD_INPUT', `its ${field} must be a time such as 2026-01-31T12:00:00Z`);
  return time;
}

/** Elasticsearch lets one value stand for a list of one. */
function pathsAt(document: JsonObject, field: string): string[] {
  return [...new Set([document[field] ?? []].flat().map((path) => requirePath(typeof path === 'string' ? path : '')))];
}
