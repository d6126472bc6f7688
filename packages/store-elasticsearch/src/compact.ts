import { setTimeout as sleep } from 'node:timers/promises';
import type { estypes } from '@elastic/elasticsearch';
import { ThroughlineError } from '@throughline/core/errors';
import type { RecordKind } from '@throughline/core/records';
import { type Address, scan } from './batches.ts';
import { type Cluster, requireAllShards } from './cluster.ts';
import type { Ledger } from './ledger.ts';
import { RECORD_INDICES } from './mappings.ts';
import { readDocuments } from './records.ts';
import { contentOf, dropParts, partAddress, type StagePart } from './staging.ts';

const LEASE_PATIENCE_MS = 120_000;
const MERGE_TIMEOUT_MS = 6 * 3_600_000;

/** Drops what killed writers staged and can no longer commit: it is too old, or holds a record that has been sealed. */
export async function sweepStages(cluster: Cluster, ledger: Ledger): Promise<void> {
  await cluster.refresh(['cot-staging']);
  const { seq } = await ledger.head();
  const dead: Address[] = [];
  const body = { query: { term: { tenant_id: ledger.tenant } }, sort: ['stage', 'part'], size: 10 };
  for await (const hits of scan<StagePart>(cluster, { index: 'cot-staging', body })) {
    for (const part of hits.map(({ _source }) => _source as StagePart)) {
      if (part.until <= seq || (await holdsSealed(cluster, ledger, part)))
        dead.push(partAddress(part.stage, part.part));
    }
  }
  // One of them may have been committed meanwhile, and must be finished before it goes.
  await ledger.head();
  await dropParts(cluster, dead);
}

async function holdsSealed(cluster: Cluster, ledger: Ledger, part: StagePart): Promise<boolean> {
  const { drafts, before } = contentOf([part]);
  const refs = drafts.map(({ kind, body }) => ({ kind, id: body.id }));
  for (const [key, row] of before)
    if (row !== 'sealed') refs.push({ kind: key.split(' ', 1)[0] as RecordKind, id: row.id });
  const documents = await readDocuments(cluster, ledger.scopeOf(part.repository), refs);
  return documents.some((document) => document?.throughline.sealed);
}

/** Rewrites the segments that hold replaced documents, and trims the transaction logs. */
export async function compact(cluster: Cluster, ledger: Ledger): Promise<void> {
  await sweepStages(cluster, ledger);
  const indices = [...RECORD_INDICES, 'cot-superseded', 'cot-lineage-index', 'cot-staging'] as const;
  const index = indices.map((name) => cluster.name(name));
  const flush = (): Promise<void> =>
    cluster.send(async (client) => requireAllShards(await client.indices.flush({ index, force: true })));

  await cluster.refresh(indices);
  await outlastLeases(cluster, index);
  await flush();
  await cluster.sendSlow(
    async (client) => requireAllShards(await client.indices.forcemerge({ index, only_expunge_deletes: true })),
    MERGE_TIMEOUT_MS,
  );
  await cluster.refresh(indices);
  await flush();
}

/** A merge keeps replaced documents until each copy's retention lease has passed them. Leases move every 30 seconds. */
async function outlastLeases(cluster: Cluster, index: string[]): Promise<void> {
  const shards = async (): Promise<[string, estypes.IndicesStatsShardStats][]> => {
    const { indices = {} } = await cluster.send((client) =>
      client.indices.stats({ index, metric: 'docs', level: 'shards' }),
    );
    return Object.entries(indices).flatMap(([name, { shards = {} }]) =>
      Object.entries(shards).flatMap(([shard, copies]) =>
        copies.map((copy): [string, typeof copy] => [`${name} ${shard}`, copy]),
      ),
    );
  };
  const written = new Map((await shards()).map(([shard, { seq_no }]) => [shard, seq_no?.max_seq_no ?? -1]));
  for (const deadline = performance.now() + LEASE_PATIENCE_MS; performance.now() < deadline; await sleep(1_000)) {
    const passed = (await shards()).every(([shard, { retention_leases }]) =>
      (retention_leases?.leases ?? []).every(({ retaining_seq_no }) => retaining_seq_no > (written.get(shard) ?? -1)),
    );
    if (passed) return;
  }
  throw new ThroughlineError(
    'STORE_UNAVAILABLE',
    'The records are removed, but the cluster keeps their old bytes for a replica or follower that is behind. Run this again once it has caught up.',
  );
}
