import type { AppendQueue } from '@throughline/core/ledger';
import type { IndexChange, Scope, Store } from '@throughline/core/ports';
import { aggregate } from './aggregate.ts';
import { bulk, type Operation, scan } from './batches.ts';
import type { Cluster } from './cluster.ts';
import { compact, sweepStages } from './compact.ts';
import { addressOf, sourceOf } from './documents.ts';
import { countMatches, find, search } from './find.ts';
import { requireIndexable } from './fitting.ts';
import type { Ledger } from './ledger.ts';
import { RECORD_INDICES } from './mappings.ts';
import { readDocuments, readRows, readVersions } from './records.ts';

export function elasticsearchStore(cluster: Cluster, scope: Scope, ledger: Ledger, queue: AppendQueue): Store {
  return {
    async append(drafts, onWritten) {
      requireIndexable(drafts);
      return queue.append(scope.repository, drafts, onWritten);
    },
    get: (from, ids) => readRows(cluster, scope, from, ids),
    versions: (kind, refs) => readVersions(cluster, scope, kind, refs),
    async seals(kind, ids) {
      const documents = await readDocuments(
        cluster,
        scope,
        ids.map((id) => ({ kind, id })),
      );
      return documents.map((document) => document?.throughline.sealed ?? null);
    },
    find: (queries) => find(cluster, scope, queries) as never,
    aggregate: (queries) => aggregate(cluster, scope, queries),
    search: (query) => search(cluster, scope, query),
    countMatches: (query) => countMatches(cluster, scope, query),
    head: () => ledger.head(),
    entries: (seq, limit) => ledger.entries(seq, limit),
    async settle() {
      await ledger.head();
      await cluster.refreshStale(RECORD_INDICES);
    },
    writeIndex: (changes) => writeIndex(cluster, scope, changes),
    clearIndex: () => clearIndex(cluster, scope),
    // Forcing merges every day would rewrite much of the cluster, and its own merges clear expired bodies in time.
    compact: (reason) => (reason === 'erased' ? compact(cluster, ledger) : sweepStages(cluster, ledger)),
  };
}

async function writeIndex(cluster: Cluster, scope: Scope, changes: readonly IndexChange[]): Promise<void> {
  // One operation for each row, since a retry of part of a bulk request would reorder two.
  const operations = new Map<string, Operation>();
  for (const { name, put, drop } of changes) {
    for (const id of drop) {
      const address = addressOf(scope, name, id);
      operations.set(address.id, { ...address, action: 'delete' });
    }
    for (const row of put) {
      const address = addressOf(scope, name, row.id);
      operations.set(address.id, { ...address, action: 'index', source: sourceOf(scope, name, row, address) });
    }
  }
  if (operations.size === 0) return;
  await bulk(cluster, [...operations.values()]);
  await cluster.refresh(['cot-lineage-index']);
}

async function clearIndex(cluster: Cluster, { tenant, repository, checkout }: Scope): Promise<void> {
  const index = 'cot-lineage-index';
  const filter = [
    { term: { tenant_id: tenant } },
    { term: { 'throughline.repository': repository } },
    { term: { 'throughline.checkout': checkout } },
  ];
  await cluster.refresh([index]);
  const body = { query: { bool: { filter } }, sort: ['throughline.key'], size: 5_000, _source: false };
  for await (const hits of scan(cluster, { index, body }))
    await bulk(
      cluster,
      hits.map(({ _id }) => ({ index, id: _id as string, action: 'delete' })),
    );
  await cluster.refresh([index]);
}
