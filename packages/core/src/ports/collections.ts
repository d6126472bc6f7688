import {
  type CollectionShape,
  type FieldType,
  type FieldValue,
  fillDefaults,
  type IndexName,
  type IndexRows,
  KINDS,
  placeIn,
  RECORD_KINDS,
  type RecordKind,
  type Records,
  SHORT_SHA,
  type Stored,
} from '../records/index.ts';

export type { CollectionShape, FieldType, FieldValue, Scalar } from '../records/index.ts';

export type Collection = RecordKind | IndexName;

export type Row<C extends Collection> = C extends RecordKind
  ? Stored<Records[C]>
  : C extends IndexName
    ? IndexRows[C]
    : never;

function ofEachKind<M extends 'filters' | 'derived'>(member: M): { [K in RecordKind]: (typeof KINDS)[K][M] } {
  return Object.fromEntries(RECORD_KINDS.map((kind) => [kind, KINDS[kind][member]])) as never;
}

/** Both stores build their tables and mappings from this list. `fieldValue` reads a field of a row. */
export const COLLECTIONS = {
  ...ofEachKind('filters'),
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
      label: 'keyword',
    },
    lookups: [['updated_at']],
  },
  turn: {
    fields: { goal_id: 'keyword', places: 'keywords', position: 'keyword', inherits: 'boolean' },
    lookups: [['goal_id', 'position'], ['places'], ['inherits']],
  },
  goal: {
    fields: {
      task_ids: 'keywords',
      session_ids: 'keywords',
      agent_ids: 'keywords',
      shas: 'keywords',
      has_changes: 'boolean',
      updated_at: 'keyword',
      label: 'keyword',
    },
    lookups: [['updated_at'], ['task_ids'], ['session_ids'], ['shas']],
  },
  reliant: { fields: { details: 'keywords' }, lookups: [['details']] },
  tally: { fields: { step_count: 'integer' }, lookups: [] },
  settled: { fields: { until: 'keyword' }, lookups: [] },
} as const satisfies Record<Collection, CollectionShape>;

export const INDEX_NAMES = [
  'artifact',
  'link',
  'task',
  'turn',
  'goal',
  'reliant',
  'tally',
  'settled',
] as const satisfies readonly IndexName[];

export type Field<C extends Collection> =
  'id' | (C extends Collection ? keyof (typeof COLLECTIONS)[C]['fields'] & string : never);

/** Fields that are worked out from a row. Every other field is the row's property of that name. */
const DERIVED: { [C in Collection]?: Record<string, (row: Row<C>) => FieldValue> } = {
  ...ofEachKind('derived'),
  link: { inherits: (link) => link.claims.some((claim) => claim.inherits) },
  turn: {
    // What a turn cites, the later turns of its goal inherit.
    inherits: ({ cited }) => cited.ids.length + cited.paths.length > 0,
    places: ({ lanes, position }) => lanes.map((lane) => placeIn(lane, position)),
  },
  goal: {
    shas: ({ commits }) => commits.flatMap(({ sha }) => sha?.slice(0, SHORT_SHA) ?? []),
    has_changes: ({ paths, commits }) => paths.length + commits.length > 0,
  },
};

export function isDerived(collection: Collection, field: string): boolean {
  return DERIVED[collection]?.[field] !== undefined;
}

export function isIndexName(collection: Collection): collection is IndexName {
  return (INDEX_NAMES as readonly string[]).includes(collection);
}

/** A stored row with the fields that were added since it was written. It is changed in place. */
export function withDefaults<C extends Collection>(collection: C, row: Row<C>): Row<C> {
  return Object.hasOwn(KINDS, collection) ? fillDefaults(collection as RecordKind, row) : row;
}

export function typeOf(collection: Collection, field: string): FieldType {
  const { fields }: CollectionShape = COLLECTIONS[collection];
  if (field === 'id') return 'keyword';
  if (Object.hasOwn(fields, field)) return fields[field] as FieldType;
  throw new Error(`${collection} has no field "${field}" to query. Add it to its filter fields.`);
}

export function fieldValue<C extends Collection>(collection: C, row: Row<C>, field: string): FieldValue {
  const derive = DERIVED[collection]?.[field] as ((row: Row<C>) => FieldValue) | undefined;
  return derive ? derive(row) : ((row as unknown as Record<string, FieldValue | undefined>)[field] ?? null);
}
