import type { estypes } from '@elastic/elasticsearch';
import { type Holding, isIndexName, type Scope } from '@throughline/core/ports';
import { canonicalJson } from '@throughline/core/records';
import { type Address, msearch } from './batches.ts';
import type { Cluster } from './cluster.ts';
import { addressOf, type Document, envelopeOf, rowOf, supersededAddressOf } from './documents.ts';
import { type Index, isNested, RECORD_INDICES } from './mappings.ts';

const INSPECTED = [...RECORD_INDICES, 'cot-superseded', 'cot-lineage-index'] as const;
const PAGE = 1_000;

type Hit = estypes.SearchHit<Document>;

/** The cluster indexes a document from its source, so the source shows what filters and searches read. */
export async function* inspect(cluster: Cluster, tenant: string): AsyncGenerator<Holding[]> {
  await cluster.refresh(INSPECTED);
  // In ledger order, so that few entries are needed at a time.
  const sort: estypes.Sort = [{ 'stamp.seq': { missing: 0 } }, { 'throughline.key': { missing: '' } }];
  for (const index of INSPECTED) {
    for (let after: estypes.SortResults | undefined; ; ) {
      const body = {
        query: { term: { tenant_id: tenant } },
        sort,
        size: PAGE + 1,
        ...(after && { search_after: after }),
      };
      const [response] = await msearch<Document>(cluster, [{ index, body }]);
      const hits = response?.hits.hits ?? [];
      after = hits[PAGE - 1]?.sort;
      // A forged copy ties with its original in the sort. The next page would skip it, so it is taken here.
      const tied = String(hits[PAGE]?.sort) === String(after);
      yield (tied ? hits : hits.slice(0, PAGE)).flatMap((hit) => holdingsOf(tenant, index, hit));
      if (hits.length <= PAGE) break;
    }
  }
}

function holdingsOf(tenant: string, index: Index, hit: Hit): Holding[] {
  const document = hit._source as Document;
  const { id, stamp = null, throughline: envelope } = document;
  if (typeof id !== 'string' || typeof envelope?.repository !== 'string' || typeof envelope.kind !== 'string') {
    const detail = `The document ${hit._id} in ${hit._index} is not one of ours.`;
    return [{ is: 'fault', repository: null, kind: null, id: null, detail }];
  }
  const { repository, checkout, kind, sealed, removal_id = '' } = envelope;
  const holdings: Holding[] = [];
  if (!isIndexName(kind)) {
    holdings.push(
      sealed
        ? { is: 'seal', repository, kind, id, reason: sealed, removal_id }
        : { is: 'version', repository, kind, id, stamp },
    );
  }
  const detail = faultOf({ tenant, repository, checkout }, { index, id: hit._id ?? '' }, document);
  if (detail) holdings.push({ is: 'fault', repository, kind, id, detail });
  return holdings;
}

function faultOf(scope: Scope, found: Address, document: Document): string | null {
  const { id, stamp, throughline: envelope } = document;
  const { kind } = envelope;
  if (envelope.sealed) return Object.keys(document).length > 3 ? 'It is sealed, but still has a body.' : null;
  const address =
    found.index === 'cot-superseded' && !isIndexName(kind)
      ? supersededAddressOf(scope, kind, id, stamp?.version ?? 0)
      : addressOf(scope, kind, id);
  if (address.id !== found.id || address.index !== found.index)
    return `The document ${found.id} is a second copy of it, or out of its place.`;
  try {
    const expected: Record<string, unknown> = { ...envelopeOf(scope, kind, rowOf(document), address) };
    const actual: Record<string, unknown> = { ...envelope };
    const wrong = Object.keys({ ...expected, ...actual }).find(
      (field) => canonicalJson(expected[field]) !== canonicalJson(actual[field]),
    );
    // The cluster also indexes a field such as "file.path" that stands beside the body.
    const own = ['id', 'stamp', 'tenant_id', 'throughline', kind];
    const stray = isNested(kind) && Object.keys(document).find((field) => !own.includes(field));
    if (!wrong) return stray ? `It has a field "${stray}" beside its body.` : null;
    return wrong === 'terms'
      ? 'Its search terms disagree with its body.'
      : `Its field throughline.${wrong} disagrees with its body.`;
  } catch {
    return 'Its body is not readable.';
  }
}
