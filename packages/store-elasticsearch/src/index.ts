import { AppendQueue } from '@throughline/core/ledger';
import type { Backend } from '@throughline/core/ports';
import { ledgerValues } from './aggregate.ts';
import { createClient } from './client.ts';
import { Cluster } from './cluster.ts';
import { commit } from './commit.ts';
import { inspect } from './inspect.ts';
import { Ledger } from './ledger.ts';
import { RECORD_INDICES } from './mappings.ts';
import type { ElasticsearchOptions } from './options.ts';
import { elasticsearchState } from './state.ts';
import { elasticsearchStore } from './store.ts';
import { makeReady } from './upgrade.ts';

export { createClient } from './client.ts';
export { INDICES } from './mappings.ts';
export type { ElasticsearchOptions } from './options.ts';

export async function openElasticsearch(options: ElasticsearchOptions): Promise<Backend> {
  const client = createClient(options);
  const cluster = new Cluster(client, options, () => makeReady(client, options));
  const tenants = new Map<string, { ledger: Ledger; queue: AppendQueue }>();

  return {
    kind: 'elasticsearch',
    state: elasticsearchState(cluster),
    store(scope) {
      const ledger = tenants.get(scope.tenant)?.ledger ?? new Ledger(cluster, scope.tenant);
      const queue =
        tenants.get(scope.tenant)?.queue ??
        new AppendQueue((repository, batches) => commit(cluster, ledger, repository, batches));
      tenants.set(scope.tenant, { ledger, queue });
      return elasticsearchStore(cluster, scope, ledger, queue);
    },
    tenants: () => ledgerValues(cluster, 'tenant_id'),
    repositories: (tenant) => ledgerValues(cluster, 'repository', { term: { tenant_id: tenant } }),
    inspect: (tenant) => inspect(cluster, tenant),
    health: () => cluster.health(),
    async close() {
      for (const { queue } of tenants.values()) await queue.drained();
      // What was written is durable either way, and the cluster refreshes by itself within a second.
      await cluster.refreshStale(RECORD_INDICES, 0).catch(() => {});
      await cluster.close();
    },
  };
}
