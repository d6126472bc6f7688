import type { estypes } from '@elastic/elasticsearch';
import { FORMAT_VERSION } from '@throughline/core/ledger';
import { COLLECTIONS, type Collection, type FieldType, isDerived, isIndexName } from '@throughline/core/ports';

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
  'cot-ledger': { ...keywords('tenant_id', 'repository'), seq: LONG },
};

/** The indexed fields of a row that are its own, not derived. */
export function bodyProperties(collection: Collection): Properties {
  const properties: Properties = isNested(collection) ? {} : { ...OTHER_FIELDS[indexOf(collection)] };
  for (const [field, type] of Object.entries<FieldType>(COLLECTIONS[collection].fields))
    if (!isDerived(collection, field)) properties[field] = TYPES[type];
  return properties;
}

function rowProperties(index: Index): Properties {
  const top: Properties = {
    ...keywords('id', 'tenant_id'),
    stamp: { properties: { seq: LONG } },
    ...OTHER_FIELDS[index],
  };
  const envelope = keywords('key', 'repository', 'checkout', 'kind', 'sealed');
  if (index === 'cot-traces') envelope.terms = { type: 'text', analyzer: 'whitespace', norms: false };
  for (const collection of Object.keys(COLLECTIONS) as Collection[]) {
    if (indexOf(collection) !== index) continue;
    const properties = bodyProperties(collection);
    Object.assign(top, isNested(collection) ? { [collection]: { properties } } : properties);
    for (const [field, type] of Object.entries<FieldType>(COLLECTIONS[collection].fields)) {
      if (!isDerived(collection, field)) continue;
      if (envelope[field] && envelope[field] !== TYPES[type]) throw new Error(`${field} has two types in ${index}.`);
      envelope[field] = TYPES[type];
    }
  }
  return { ...top, throughline: { properties: envelope } };
}

export function mappingOf(index: Index): estypes.MappingTypeMapping {
  return {
    dynamic: false,
    _meta: { throughline: { index, format: FORMAT_VERSION } },
    properties: OWN_INDICES[index] ?? rowProperties(index),
  };
}
