import type { estypes } from '@elastic/elasticsearch';
import {
  COLLECTIONS,
  type Collection,
  changesSince,
  type FieldType,
  isDerived,
  isIndexName,
  LAYOUT_VERSION,
} from '@throughline/core/ports';

/** The ledger is created last, so where it exists every other one must. */
export const INDICES = [
  'cot-traces',
  'artifact-lineage',
  'scope-adherence',
  'cot-records',
  'cot-superseded',
  'cot-lineage-index',
  'cot-state',
  'cot-staging',
  'cot-ledger',
] as const;
export type Index = (typeof INDICES)[number];

export const RECORD_INDICES = ['cot-traces', 'artifact-lineage', 'scope-adherence', 'cot-records'] as const;

const SPEC_INDICES: Partial<Record<Collection, Index>> = {
  trace: 'cot-traces',
  revision: 'artifact-lineage',
  scope_check: 'scope-adherence',
};

export function indexOf(collection: Collection): Index {
  return SPEC_INDICES[collection] ?? (isIndexName(collection) ? 'cot-lineage-index' : 'cot-records');
}

/**
 * Kinds that share an index keep their fields under their own name. Two of them may give one field name different
 * shapes, and the cluster would refuse the second after its entry was committed.
 */
export function isNested(collection: Collection): boolean {
  return !SPEC_INDICES[collection];
}

const ADDED = new Set(
  changesSince(1).flatMap(({ subject, sign, field }) => (sign === '+' && field ? [`${subject} ${field}`] : [])),
);

/**
 * An old body may lack a field that came after the first release, and must stay as it was hashed. So queries read such
 * a field from `throughline.added`, where an upgrade can fill it in.
 */
export function isAdded(collection: Collection, field: string): boolean {
  return !isIndexName(collection) && ADDED.has(`${collection} ${field}`);
}

export function addedName(collection: string, field: string): string {
  return `${collection}-${field}`;
}

/** The field of a ledger entry that names its stage. Each layout has its own, which the next one's mapping refuses. */
export function stageField(layout: number): string {
  return layout > 1 ? `stage_${layout}` : 'stage';
}

const FENCES = Array.from({ length: LAYOUT_VERSION - 1 }, (_, i) => [
  stageField(i + 1),
  { type: 'object', dynamic: 'strict' },
]);

export type Properties = Record<string, estypes.MappingProperty>;

// A committed record must never be refused, so a value that doesn't fit is kept in the source and left unindexed.
const KEYWORD = { type: 'keyword', ignore_above: 8191 } as const;
const LONG = { type: 'long', ignore_malformed: true } as const;
const OPAQUE = { type: 'object', enabled: false } as const;
const TYPES: Record<FieldType, estypes.MappingProperty> = {
  keyword: KEYWORD,
  keywords: KEYWORD,
  integer: LONG,
  float: { type: 'double', ignore_malformed: true },
  boolean: { type: 'boolean' },
  time: { type: 'date', ignore_malformed: true },
};

function keywords(...names: string[]): Properties {
  return Object.fromEntries(names.map((name) => [name, KEYWORD]));
}

/** Besides the fields in `COLLECTIONS`. Those of the first three are there for other tools that read the spec's indices. */
const OTHER_FIELDS: Partial<Record<Index, Properties>> = {
  'cot-traces': {
    ...keywords('agent_type', 'artifacts_produced', 'files_intended', 'files_actual', 'git_sha'),
    reasoning_text: { type: 'text' },
    decision: { type: 'text', fields: { keyword: KEYWORD } },
    metadata: OPAQUE,
  },
  'artifact-lineage': { ...keywords('git_sha', 'lineage_chain'), metadata: OPAQUE },
  'scope-adherence': keywords('files_intended', 'files_actual', 'files_unexpected', 'files_missing'),
  'cot-superseded': { metadata: OPAQUE },
};

const OWN_INDICES: Partial<Record<Index, Properties>> = {
  'cot-state': keywords('key'),
  'cot-staging': { ...keywords('tenant_id', 'stage'), part: LONG, items: OPAQUE },
  'cot-ledger': { ...keywords('tenant_id', 'repository'), seq: LONG, ...Object.fromEntries(FENCES) },
};

/** The indexed fields of a row that are its own, not derived. */
export function bodyProperties(collection: Collection): Properties {
  const properties: Properties = isNested(collection) ? {} : { ...OTHER_FIELDS[indexOf(collection)] };
  for (const [field, type] of Object.entries<FieldType>(COLLECTIONS[collection].fields))
    if (!isDerived(collection, field) && !isAdded(collection, field)) properties[field] = TYPES[type];
  return properties;
}

function rowProperties(index: Index): Properties {
  const top: Properties = {
    ...keywords('id', 'tenant_id'),
    stamp: { properties: { seq: LONG } },
    ...OTHER_FIELDS[index],
  };
  const envelope = keywords('key', 'repository', 'checkout', 'kind', 'sealed');
  const added: Properties = {};
  if (index === 'cot-traces') envelope.terms = { type: 'text', analyzer: 'whitespace', norms: false };
  for (const collection of Object.keys(COLLECTIONS) as Collection[]) {
    if (indexOf(collection) !== index) continue;
    const properties = bodyProperties(collection);
    Object.assign(top, isNested(collection) ? { [collection]: { properties } } : properties);
    for (const [field, type] of Object.entries<FieldType>(COLLECTIONS[collection].fields)) {
      if (isAdded(collection, field)) added[addedName(collection, field)] = TYPES[type];
      if (isAdded(collection, field) || !isDerived(collection, field)) continue;
      if (envelope[field] && envelope[field] !== TYPES[type]) throw new Error(`${field} has two types in ${index}.`);
      envelope[field] = TYPES[type];
    }
  }
  return { ...top, throughline: { properties: { ...envelope, added: { properties: added } } } };
}

/** What marks an index as ours. */
export interface Mark {
  index: Index;
  /** The layout, under the name that makes the first release refuse a later one. */
  format: number;
  /** The layout that the rows are known to have, for as long as an upgrade is unfinished. */
  upgrading_from?: number;
}

export function mappingOf(index: Index, upgrading_from?: number): estypes.MappingTypeMapping {
  return {
    dynamic: false,
    _meta: { throughline: { index, format: LAYOUT_VERSION, upgrading_from } satisfies Mark },
    properties: OWN_INDICES[index] ?? rowProperties(index),
  };
}
