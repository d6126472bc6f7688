import type { Client, estypes } from '@elastic/elasticsearch';
import { COLLECTIONS, type Collection, changesSince, isIndexName, LAYOUT_VERSION } from '@throughline/core/ports';
import { ledgerValues } from './aggregate.ts';
import { bulk, mget, type Operation, scan } from './batches.ts';
import { Cluster, NOTICE } from './cluster.ts';
import { type Document, envelopeOf, rowOf } from './documents.ts';
import { create, prepareIndices, survey } from './indices.ts';
import { withLease } from './lease.ts';
import { Ledger } from './ledger.ts';
import { INDICES, type Index, indexOf, mappingOf } from './mappings.ts';
import type { ElasticsearchOptions } from './options.ts';

/** As many as a kill can cost. */
const PAGE = 1_000;

interface Notice {
  layout: number;
  /** For each collection, the key of the last document that has been brought to this layout. */
  reached: Partial<Record<Collection, string>>;
}

/** Creates a new store, or upgrades an older one. One process upgrades while the others wait, and take over if it dies. */
export async function makeReady(client: Client, options: ElasticsearchOptions): Promise<void> {
  if ((await prepareIndices(client, options)) === LAYOUT_VERSION) return;
  const cluster = new Cluster(client, options);
  await withLease(cluster, 'the upgrade', () => upgrade(cluster, options));
}

/** Each step is safe to repeat. */
async function upgrade(cluster: Cluster, options: ElasticsearchOptions): Promise<void> {
  const { layout: from, missing } = await cluster.send((client) => survey(client, options));
  if (from === LAYOUT_VERSION) return;
  const map = (index: Index, upgradingFrom?: number): Promise<unknown> =>
    cluster.send(async (client) => {
      // A mapping can't be put on a condition. If this process lost its lease, a newer one may have been here since.
      await survey(client, options);
      return client.indices.putMapping({ index: cluster.name(index), ...mappingOf(index, upgradingFrom) });
    });

  // From here on, older processes can't commit.
  await map('cot-ledger', from);
  const [earlier] = await mget<Notice>(cluster, [NOTICE]);
  const notice = earlier?.layout === LAYOUT_VERSION ? earlier : { layout: LAYOUT_VERSION, reached: {} };
  await post(cluster, notice);
  for (const index of missing) await cluster.send((client) => create(client, index, options));
  for (const index of INDICES) if (index !== 'cot-ledger') await map(index);
  // What they did commit must be in its index before the backfill passes.
  for (const tenant of await ledgerValues(cluster, 'tenant_id')) await new Ledger(cluster, tenant).head();

  const changes = changesSince(from);
  for (const collection of Object.keys(COLLECTIONS) as Collection[])
    if (changes.some(({ subject, field }) => field && subject === collection))
      await backfill(cluster, collection, notice);
  await map('cot-ledger');
}

/** Its version is the layout, so an older process can't write over it. */
function post(cluster: Cluster, notice: Notice): Promise<void> {
  return bulk(cluster, [{ ...NOTICE, action: 'index', version: notice.layout, source: JSON.stringify(notice) }]);
}

async function backfill(cluster: Cluster, collection: Collection, notice: Notice): Promise<void> {
  const index = indexOf(collection);
  const filter = [
    { term: { 'throughline.kind': collection } },
    { range: { 'throughline.key': { gt: notice.reached[collection] ?? '' } } },
  ];
  const query = { bool: { filter, must_not: { exists: { field: 'throughline.sealed' } } } };
  const body = { query, sort: ['throughline.key'], size: PAGE, version: true };
  await cluster.refresh([index]);
  for await (const hits of scan<Document>(cluster, { index, body })) {
    await bulk(
      cluster,
      hits.flatMap((hit) => upgraded(index, collection, hit)),
    );
    notice.reached[collection] = String(hits.at(-1)?.sort?.[0]);
    await post(cluster, notice);
  }
  await cluster.refresh([index]);
}

/** Only the envelope changes. The write keeps the document's version, so it never undoes a later version or a seal. */
function upgraded(index: Index, kind: Collection, hit: estypes.SearchHit<Document>): Operation[] {
  const address = { index, id: hit._id as string };
  // The lineage index is derived again after an upgrade, and its old rows may lack what the new fields need.
  if (isIndexName(kind)) return [{ ...address, action: 'delete' }];
  const document = hit._source as Document;
  const { repository, checkout } = document.throughline;
  try {
    const throughline = envelopeOf<Collection>(
      { tenant: document.tenant_id, repository, checkout },
      kind,
      rowOf(document),
      address,
    );
    const source = JSON.stringify({ ...document, throughline });
    return [{ ...address, action: 'index', version: hit._version, source }];
  } catch {
    // A damaged document stays as it is, for `verify` to name. It must not keep the rest of the store shut.
    return [];
  }
}
