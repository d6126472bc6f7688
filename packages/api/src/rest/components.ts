import { fieldSchemas } from '@throughline/core/records/schemas';
import { pick, REVISION_FIELDS, SCOPE_CHECK_FIELDS, TRACE_FIELDS } from '@throughline/core/shapes';
import { type Component, INTEGER, type JsonSchema, objectOf, STRING } from './json-schemas.ts';

const STRINGS: JsonSchema = { type: 'array', items: STRING };
const BOOLEAN: JsonSchema = { type: 'boolean' };
const orNull = (schema: JsonSchema): JsonSchema => ({ anyOf: [schema, { type: 'null' }] });

/** The records as the routes answer with them, each field as its kind's schema has it. */
export function components(): Record<Component, JsonSchema> {
  const trace = pick(fieldSchemas('trace'), TRACE_FIELDS);
  const stored = fieldSchemas('revision');
  const revision = { ...pick(stored, REVISION_FIELDS), lineage_chain: STRINGS };
  const chainEntry = objectOf({
    ...revision,
    id: orNull(stored.id),
    artifact_path: orNull(stored.artifact_path),
    change: orNull(stored.change),
    created_at: orNull(stored.created_at),
    title: orNull(STRING),
  });
  return {
    Trace: objectOf(trace),
    TraceHit: objectOf({ ...trace, snippet: STRING }),
    PartialHit: objectOf({ ...trace, snippet: STRING, missing_words: { type: 'array', items: STRING } }),
    Revision: objectOf(revision),
    Chain: objectOf({ chain: { type: 'array', items: chainEntry }, total_depth: INTEGER, truncated: BOOLEAN }),
    ScopeCheck: objectOf(pick(fieldSchemas('scope_check'), SCOPE_CHECK_FIELDS)),
    Error: objectOf({ detail: STRING, code: STRING }),
  };
}
