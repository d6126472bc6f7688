import type { IndexName, IndexRows, RecordKind, Records, Stored } from '../records/index.ts';

export type Collection = RecordKind | IndexName;

export type Row<C extends Collection> = C extends RecordKind
  ? Stored<Records[C]>
  : C extends IndexName
    ? IndexRows[C]
    : never;

/** `keywords` is a list, which matches a condition when any of its values does. */
export type FieldType = 'keyword' | 'keywords' | 'integer' | 'float' | 'boolean' | 'time';

export interface CollectionShape {
  /** What can be filtered, sorted and grouped on, besides `id`. */
  fields: Record<string, FieldType>;
  /** The ways in that must stay fast at any size: fields to match, then fields to sort by. */
  lookups: readonly (readonly string[])[];
}

/** Both stores build their tables and mappings from this list. `fieldValue` reads a field of a row. */
export const COLLECTIONS = {
  trace: {
    fields: {
      task_id: 'keyword',
      session_id: 'keyword',
      epic_id: 'keyword',
      agent_id: 'keyword',
      model: 'keyword',
      run: 'keyword',
      step_number: 'integer',
      turn_id: 'keyword',
      parent_trace_id: 'keyword',
      reasoning_source: 'keyword',
      duration_ms: 'float',
      token_count: 'integer',
      timestamp: 'time',
      received_at: 'time',
      day: 'keyword',
      prompt_trace_id: 'keyword',
      has_prompt: 'boolean',
      has_intent: 'boolean',
    },
    lookups: [
      ['timestamp'],
      ['task_id', 'run', 'step_number', 'timestamp'],
      ['session_id', 'timestamp'],
      ['agent_id', 'timestamp'],
      ['parent_trace_id'],
    ],
  },
  revision: {
    fields: {
      artifact_id: 'keyword',
      artifact_path: 'keyword',
      artifact_type: 'keyword',
      change: 'keyword',
      source_agent_id: 'keyword',
      parent_artifact_id: 'keyword',
      task_id: 'keyword',
      epic_id: 'keyword',
      session_id: 'keyword',
      turn_id: 'keyword',
      cot_trace_id: 'keyword',
      created_at: 'time',
      cites: 'boolean',
    },
    lookups: [
      ['created_at'],
      ['artifact_id', 'created_at'],
      ['artifact_path', 'created_at'],
      ['task_id', 'created_at'],
      ['session_id', 'created_at'],
      ['turn_id'],
      ['cot_trace_id'],
      ['parent_artifact_id'],
      ['change'],
      ['cites'],
    ],
  },
  document: {
    fields: { checkout: 'keyword', path: 'keyword', present: 'boolean', moved: 'boolean' },
    lookups: [['checkout', 'path'], ['moved']],
  },
  file: {
    fields: { checkout: 'keyword', path: 'keyword', present: 'boolean', moved: 'boolean' },
    lookups: [['checkout', 'path'], ['moved']],
  },
  commit: { fields: { timestamp: 'time' }, lookups: [] },
  declaration: { fields: { link_id: 'keyword', timestamp: 'time' }, lookups: [['link_id']] },
  task_event: {
    fields: { task_id: 'keyword', session_id: 'keyword', event: 'keyword', source: 'keyword', timestamp: 'time' },
    lookups: [['task_id', 'timestamp'], ['session_id'], ['timestamp']],
  },
  scope_check: {
    fields: {
      task_id: 'keyword',
      trace_id: 'keyword',
      agent_id: 'keyword',
      session_id: 'keyword',
      is_compliant: 'boolean',
      adherence_score: 'float',
      timestamp: 'time',
      received_at: 'time',
    },
    lookups: [['timestamp'], ['task_id', 'timestamp'], ['trace_id']],
  },
  evidence: {
    fields: {
      task_id: 'keyword',
      format: 'keyword',
      path: 'keyword',
      timestamp: 'time',
      present: 'boolean',
      gate: 'keyword',
      batch: 'keyword',
      tags: 'keywords',
      position: 'keyword',
    },
    lookups: [
      ['task_id', 'format', 'present', 'gate', 'path', 'timestamp'],
      ['task_id', 'batch', 'timestamp'],
      ['format'],
      ['path'],
      ['tags'],
    ],
  },
  removal: { fields: { reason: 'keyword', timestamp: 'time' }, lookups: [] },
  artifact: {
    fields: {
      path: 'keyword',
      key: 'keyword',
      type: 'keyword',
      epic_ids: 'keywords',
      agent_ids: 'keywords',
      current: 'boolean',
      touched_at: 'time',
      label: 'keyword',
      position: 'keyword',
    },
    lookups: [['position'], ['path'], ['key'], ['type', 'position']],
  },
  link: {
    fields: {
      parent_id: 'keyword',
      child_id: 'keyword',
      parent_type: 'keyword',
      child_type: 'keyword',
      rank: 'integer',
      requirements: 'keywords',
      sources: 'keywords',
      contains: 'boolean',
      inherits: 'boolean',
      current: 'boolean',
    },
    lookups: [['parent_id', 'rank'], ['child_id', 'rank'], ['sources'], ['requirements']],
  },
  task: {
    fields: {
      epic_id: 'keyword',
      agent_ids: 'keywords',
      session_ids: 'keywords',
      updated_at: 'keyword',
      prompt_trace_id: 'keyword',
      label: 'keyword',
    },
    lookups: [['updated_at'], ['prompt_trace_id']],
  },
} as const satisfies Record<Collection, CollectionShape>;

export const INDEX_NAMES = ['artifact', 'link', 'task'] as const satisfies readonly IndexName[];

export type Field<C extends Collection> =
  'id' | (C extends Collection ? keyof (typeof COLLECTIONS)[C]['fields'] & string : never);

export type Scalar = string | number | boolean;
export type FieldValue = Scalar | string[] | null;

/** Fields that are worked out from a row. Every other field is the row's property of that name. */
const DERIVED: { [C in Collection]?: Record<string, (row: Row<C>) => FieldValue> } = {
  trace: {
    received_at: (trace) => trace.stamp.received_at,
    day: (trace) => trace.timestamp.slice(0, 10),
    has_prompt: (trace) => trace.prompt !== null,
    has_intent: (trace) => trace.files_intended.length > 0,
  },
  revision: {
    cites: ({ cited, documents_read, artifact_type }) =>
      cited.ids.length + cited.paths.length + documents_read.length > 0 ||
      ['spec', 'design', 'plan'].includes(artifact_type),
  },
  document: { moved: (document) => Boolean(document.former_paths?.length) },
  file: { moved: (file) => file.former_paths.length > 0 },
  link: { inherits: (link) => link.claims.some((claim) => claim.inherits) },
  evidence: { position: ({ path, line }) => `${path.slice(-500)} ${String(line ?? 0).padStart(9, '0')}` },
  scope_check: { received_at: (check) => check.stamp.received_at },
};

export function isDerived(collection: Collection, field: string): boolean {
  return DERIVED[collection]?.[field] !== undefined;
}

export function isIndexName(collection: Collection): collection is IndexName {
  return (INDEX_NAMES as readonly string[]).includes(collection);
}

export function typeOf(collection: Collection, field: string): FieldType {
  const { fields }: CollectionShape = COLLECTIONS[collection];
  if (field === 'id') return 'keyword';
  if (Object.hasOwn(fields, field)) return fields[field] as FieldType;
  throw new Error(`${collection} has no field "${field}" to query. Add it to COLLECTIONS.`);
}

export function fieldValue<C extends Collection>(collection: C, row: Row<C>, field: string): FieldValue {
  const derive = DERIVED[collection]?.[field] as ((row: Row<C>) => FieldValue) | undefined;
  return derive ? derive(row) : ((row as unknown as Record<string, FieldValue | undefined>)[field] ?? null);
}
