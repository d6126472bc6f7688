import type { Collection, Row, Scope } from '@throughline/core/ports';
import type { RecordKind } from '@throughline/core/records';
import { mget } from './batches.ts';
import type { Cluster } from './cluster.ts';
import { addressOf, type Document, isInScope, rowOf, supersededAddressOf } from './documents.ts';

export async function readDocuments(
  cluster: Cluster,
  scope: Scope,
  refs: readonly { kind: Collection; id: string }[],
): Promise<(Document | null)[]> {
  const addresses = refs.map(({ kind, id }) => addressOf(scope, kind, id));
  const found = await mget<Document>(cluster, addresses);
  return refs.map(({ kind }, i) => (isInScope(found[i], scope, kind) ? found[i] : null));
}

export async function readRows<C extends Collection>(
  cluster: Cluster,
  scope: Scope,
  kind: C,
  ids: readonly string[],
): Promise<(Row<C> | null)[]> {
  const documents = await readDocuments(
    cluster,
    scope,
    ids.map((id) => ({ kind, id })),
  );
  return documents.map((document) => (document && !document.throughline.sealed ? rowOf<C>(document) : null));
}

/** The newest versions are read first, since a writer puts the old one aside before it replaces it. */
export async function readVersions<K extends RecordKind>(
  cluster: Cluster,
  scope: Scope,
  kind: K,
  refs: readonly { id: string; version: number }[],
): Promise<(Row<K> | null)[]> {
  const newest = await readRows<RecordKind>(
    cluster,
    scope,
    kind,
    refs.map(({ id }) => id),
  );
  const rows = refs.map(({ version }, i) => (newest[i]?.stamp?.version === version ? (newest[i] as Row<K>) : null));
  const older = [...refs.entries()].filter(([i]) => newest[i] && !rows[i]);
  const found = await mget<Document>(
    cluster,
    older.map(([, { id, version }]) => supersededAddressOf(scope, kind, id, version)),
  );
  for (const [n, [i]] of older.entries()) {
    const document = found[n];
    if (isInScope(document, scope, kind) && !document.throughline.sealed) rows[i] = rowOf<K>(document);
  }
  return rows;
}
