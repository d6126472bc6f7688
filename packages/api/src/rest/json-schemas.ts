import { ARTIFACT_TYPES, CHANGES, REASONING_SOURCES } from '@throughline/core/records';
import type { RevisionShape, ScopeCheckShape, TraceShape } from '@throughline/core/shapes';

export type JsonSchema = Record<string, unknown>;

export const STRING: JsonSchema = { type: 'string' };
export const INTEGER: JsonSchema = { type: 'integer' };
const NUMBER: JsonSchema = { type: 'number' };
const BOOLEAN: JsonSchema = { type: 'boolean' };
const TIME: JsonSchema = { type: 'string', format: 'date-time' };
const STRINGS: JsonSchema = { type: 'array', items: STRING };

const oneOf = (values: readonly string[]): JsonSchema => ({ type: 'string', enum: values });
const orNull = (schema: JsonSchema): JsonSchema => ({ anyOf: [schema, { type: 'null' }] });

export function objectOf(properties: Record<string, JsonSchema>): JsonSchema {
  return { type: 'object', properties, required: Object.keys(properties) };
}

export function named(name: string): JsonSchema {
  return { $ref: `#/components/schemas/${name}` };
}

export function listOf(key: string, item: keyof typeof COMPONENTS): JsonSchema {
  return objectOf({ [key]: { type: 'array', items: named(item) }, total: INTEGER, page: INTEGER, page_size: INTEGER });
}

const TRACE: Record<keyof TraceShape, JsonSchema> = {
  id: STRING,
  task_id: STRING,
  session_id: orNull(STRING),
  agent_id: STRING,
  agent_type: orNull(STRING),
  model: orNull(STRING),
  step_number: INTEGER,
  prompt: orNull(STRING),
  reasoning_text: orNull(STRING),
  reasoning_source: oneOf(REASONING_SOURCES),
  decision: STRING,
  artifacts_produced: STRINGS,
  files_intended: STRINGS,
  files_actual: STRINGS,
  parent_trace_id: orNull(STRING),
  git_sha: orNull(STRING),
  epic_id: orNull(STRING),
  duration_ms: orNull(NUMBER),
  token_count: orNull(INTEGER),
  timestamp: TIME,
  metadata: orNull({ type: 'object' }),
};

const REVISION: Record<keyof RevisionShape, JsonSchema> = {
  id: STRING,
  artifact_path: STRING,
  artifact_key: orNull(STRING),
  artifact_type: oneOf(ARTIFACT_TYPES),
  change: oneOf(CHANGES),
  previous_path: orNull(STRING),
  source_agent_id: orNull(STRING),
  parent_artifact_id: orNull(STRING),
  task_id: orNull(STRING),
  epic_id: orNull(STRING),
  session_id: orNull(STRING),
  git_sha: orNull(STRING),
  cot_trace_id: orNull(STRING),
  lineage_chain: STRINGS,
  created_at: TIME,
  metadata: orNull({ type: 'object' }),
};

const CHAIN_ENTRY = {
  ...REVISION,
  id: orNull(STRING),
  artifact_path: orNull(STRING),
  change: orNull(REVISION.change),
  created_at: orNull(TIME),
  title: orNull(STRING),
};

const SCOPE_CHECK: Record<keyof ScopeCheckShape, JsonSchema> = {
  id: STRING,
  trace_id: orNull(STRING),
  task_id: STRING,
  agent_id: orNull(STRING),
  files_intended: STRINGS,
  files_actual: STRINGS,
  files_unexpected: STRINGS,
  files_missing: STRINGS,
  files_allowed: STRINGS,
  adherence_score: NUMBER,
  is_compliant: BOOLEAN,
  self_reported: BOOLEAN,
  timestamp: TIME,
};

export const COMPONENTS = {
  Trace: objectOf(TRACE),
  TraceHit: objectOf({ ...TRACE, snippet: STRING }),
  Revision: objectOf(REVISION),
  Chain: objectOf({ chain: { type: 'array', items: objectOf(CHAIN_ENTRY) }, total_depth: INTEGER, truncated: BOOLEAN }),
  ScopeCheck: objectOf(SCOPE_CHECK),
  Error: objectOf({ detail: STRING, code: STRING }),
};
