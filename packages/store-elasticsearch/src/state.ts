import { type State, takingTurns } from '@throughline/core/ports';
import { sha256 } from '@throughline/core/records';
import { type Address, bulk, mget, scan } from './batches.ts';
import type { Cluster } from './cluster.ts';
import { withLease } from './lease.ts';

interface Item {
  key: string;
  /** JSON, as text. */
  value: string;
}

function addressOf(key: string): Address {
  return { index: 'cot-state', id: sha256(key) };
}

export function elasticsearchState(cluster: Cluster): State {
  const inTurn = takingTurns();
  return {
    async get(key) {
      const [item] = await mget<Item>(cluster, [addressOf(key)]);
      return JSON.parse(item?.value ?? 'null');
    },
    set(key, value) {
      const item: Item = { key, value: JSON.stringify(value ?? null) };
      return bulk(cluster, [{ ...addressOf(key), action: 'index', source: JSON.stringify(item) }]);
    },
    delete: (key) => bulk(cluster, [{ ...addressOf(key), action: 'delete' }]),
    async list(prefix) {
      await cluster.refresh(['cot-state']);
      const query = prefix ? { prefix: { key: prefix } } : { exists: { field: 'key' } };
      const items: Item[] = [];
      for await (const hits of scan<Item>(cluster, { index: 'cot-state', body: { query, sort: ['key'] } }))
        items.push(...hits.map(({ _source }) => _source as Item));
      return items.map(({ key, value }) => ({ key, value: JSON.parse(value) }));
    },
    exclusive: (name, work) => inTurn(name, () => withLease(cluster, name, work)),
  };
}
