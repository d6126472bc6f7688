import {
  COLLECTIONS,
  type Collection,
  type FieldValue,
  fieldValue,
  isDerived,
  isIndexName,
  type Row,
  type Scope,
  withDefaults,
} from '@throughline/core/ports';
import { type RecordKind, type RemovalReason, type Stamp, sha256 } from '@throughline/core/records';
import { searchTerms } from '@throughline/core/text';
import type { Address } from './batches.ts';
import { addedName, indexOf, isAdded, isNested } from './mappings.ts';

/** What we add to a row. Besides these it holds the collection's derived fields. */
export interface Envelope {
  /** The document's `_id`, which can't itself be sorted on. */
  key: string;
  repository: string;
  /** Empty for a record. */
  checkout: string;
  kind: Collection;
  terms?: string;
  added?: Record<string, FieldValue>;
  sealed?: RemovalReason;
  removal_id?: string;
}

/**
 * A row's own fields stand at the top in the spec's indices, and under the name of its kind in the others. It is always
 * read whole: a server that filters a source writes it anew, and a body must come back exactly as it was hashed.
 */
export interface Document {
  id: string;
  tenant_id: string;
  throughline: Envelope;
  stamp?: Stamp;
}

export function checkoutOf(scope: Scope, collection: Collection): string {
  return isIndexName(collection) ? scope.checkout : '';
}

/** Ids are hashed: an `_id` holds only 512 bytes, and one index holds many scopes. */
export function addressOf(scope: Scope, collection: Collection, id: string): Address {
  const key = JSON.stringify([scope.tenant, scope.repository, checkoutOf(scope, collection), collection, id]);
  return { index: indexOf(collection), id: sha256(key).slice(0, 32) };
}

export function supersededAddressOf(scope: Scope, kind: RecordKind, id: string, version: number): Address {
  return { index: 'cot-superseded', id: `${addressOf(scope, kind, id).id}.${version}` };
}

export function bareEnvelope(scope: Scope, kind: Collection, address: Address): Envelope {
  return { key: address.id, repository: scope.repository, checkout: checkoutOf(scope, kind), kind };
}

export function envelopeOf<C extends Collection>(scope: Scope, kind: C, row: Row<C>, address: Address): Envelope {
  const envelope = bareEnvelope(scope, kind, address);
  if (address.index === 'cot-superseded') return envelope;
  for (const field in COLLECTIONS[kind].fields) {
    if (isAdded(kind, field))
      envelope.added = { ...envelope.added, [addedName(kind, field)]: fieldValue(kind, row, field) };
    else if (isDerived(kind, field)) Object.assign(envelope, { [field]: fieldValue(kind, row, field) });
  }
  if (kind === 'trace') envelope.terms = searchTerms(row as Row<'trace'>);
  return envelope;
}

export function sourceOf<C extends Collection>(scope: Scope, kind: C, row: Row<C>, address: Address): string {
  const ours = { tenant_id: scope.tenant, throughline: envelopeOf(scope, kind, row, address) };
  if (!isNested(kind)) return JSON.stringify({ ...row, ...ours });
  const { id, stamp, ...fields } = row as { id: string; stamp?: Stamp };
  return JSON.stringify({ id, stamp, [kind]: fields, ...ours });
}

/** A document that searches in this scope would pass over must not be readable by id either. */
export function isInScope(document: Document | null | undefined, scope: Scope, kind: Collection): document is Document {
  const envelope = document?.throughline;
  return (
    document?.tenant_id === scope.tenant &&
    envelope?.repository === scope.repository &&
    envelope.checkout === checkoutOf(scope, kind) &&
    envelope.kind === kind
  );
}

export function rowOf<C extends Collection>(document: Document): Row<C> {
  const { tenant_id: _tenant, throughline: envelope, ...top } = document;
  if (!isNested(envelope.kind)) return withDefaults(envelope.kind as C, top as unknown as Row<C>);
  const { id, stamp, [envelope.kind]: fields } = top as Record<string, unknown>;
  return withDefaults(
    envelope.kind as C,
    { ...(fields as object), id, ...(stamp !== undefined && { stamp }) } as Row<C>,
  );
}
