import type { estypes } from '@elastic/elasticsearch';
import { type Cluster, NOTICE, requireAllShards } from './cluster.ts';
import { mayPass, PartFailure } from './failures.ts';
import type { Index } from './mappings.ts';

const BULK_CHARACTERS = 4_000_000;
const MGET_DOCUMENTS = 10_000;

/** The most hits that a cluster gives at once, by default. */
export const WINDOW = 10_000;

export interface Address {
  index: Index;
  id: string;
}

export interface Operation extends Address {
  action: 'create' | 'index' | 'delete';
  /** An external version: the write is dropped where the document has a higher one. */
  version?: number;
  /** JSON. */
  source?: string;
}

/** Splits items into runs whose sizes add up to at most `limit`. One that is larger stands alone. */
export function chunks<T>(items: readonly T[], limit: number, sizeOf: (item: T) => number = () => 1): T[][] {
  const runs: T[][] = [];
  let size = Infinity;
  for (const item of items) {
    const added = sizeOf(item);
    if (size + added > limit) {
      runs.push([]);
      size = 0;
    }
    runs.at(-1)?.push(item);
    size += added;
  }
  return runs;
}

/** Resolves once each operation is done. A conflict counts as done: this write, or a later one, is there already. */
export async function bulk(cluster: Cluster, operations: readonly Operation[]): Promise<void> {
  const linesOf = ({ action, index, id, version, source }: Operation): string[] => {
    const target = { _index: cluster.name(index), _id: id, ...(version && { version, version_type: 'external_gte' }) };
    return [JSON.stringify({ [action]: target }), ...(source ? [source] : [])];
  };
  for (let pending of chunks(operations, BULK_CHARACTERS, ({ source = '' }) => source.length + 150)) {
    await cluster.send(async (client) => {
      const filter_path = 'errors,items.*.status,items.*.error';
      const { errors, items } = await client.bulk({ operations: pending.flatMap(linesOf), filter_path });
      if (!errors) return;
      const failures = items.map((item) => {
        const { status, error } = Object.values(item)[0] as estypes.BulkResponseItem;
        return error && status !== 409 ? new PartFailure(status, error) : null;
      });
      pending = pending.filter((_, i) => failures[i]);
      const failure = failures.find((one) => one && !mayPass(one)) ?? failures.find(Boolean);
      if (failure) throw failure;
    });
  }
}

/**
 * Realtime reads, of the whole source or only of `fields`. Null for a document that isn't there. The notice of an
 * upgrade is read along with them, so a running process learns of one with no request of its own.
 */
export async function mget<T>(
  cluster: Cluster,
  addresses: readonly Address[],
  fields?: string[],
): Promise<(T | null)[]> {
  const found: (T | null)[][] = [];
  for (const chunk of chunks(addresses, MGET_DOCUMENTS)) {
    const docs = [...chunk, NOTICE].map(({ index, id }) => ({ _index: cluster.name(index), _id: id }));
    const sources = await cluster.send(async (client) =>
      (await client.mget<T>({ docs, ...(fields && { _source_includes: [...fields, 'layout'] }) })).docs.map((doc) => {
        if ('error' in doc) throw new PartFailure(doc.error.type.includes('index_not_found') ? 404 : 503, doc.error);
        return doc.found ? (doc._source ?? ({} as T)) : null;
      }),
    );
    cluster.requireKnownLayout((sources.pop() as { layout: number } | null)?.layout);
    found.push(sources);
  }
  return found.flat();
}

export interface SearchRequest {
  index: Index;
  body: estypes.MsearchMultisearchBody;
}

/** Whole answers, or an error: never fewer hits because a shard failed or ran out of time. */
export async function msearch<T>(
  cluster: Cluster,
  requests: readonly SearchRequest[],
): Promise<estypes.MsearchMultiSearchItem<T>[]> {
  if (requests.length === 0) return [];
  await cluster.refreshStale([...new Set(requests.map(({ index }) => index))]);
  const searches = requests.flatMap(({ index, body }) => [{ index: cluster.name(index) }, body]);
  return cluster.send(async (client) =>
    (await client.msearch<T>({ searches })).responses.map((response) => {
      if ('error' in response) throw new PartFailure(response.status, response.error);
      requireAllShards(response);
      // A shard that is unassigned is left out without counting as failed.
      if (response._shards.successful < response._shards.total) throw new PartFailure(503, 'a shard is missing');
      return response;
    }),
  );
}

/** Every hit of a search whose `sort` has no ties, a page at a time. */
export async function* scan<T>(
  cluster: Cluster,
  { index, body }: SearchRequest,
): AsyncGenerator<estypes.SearchHit<T>[]> {
  const size = body.size ?? 1_000;
  for (let after: estypes.SortResults | undefined; ; ) {
    const page = { ...body, size, track_total_hits: false, ...(after && { search_after: after }) };
    const [response] = await msearch<T>(cluster, [{ index, body: page }]);
    const hits = response?.hits.hits ?? [];
    if (hits.length > 0) yield hits;
    if (hits.length < size) return;
    after = hits.at(-1)?.sort;
  }
}
