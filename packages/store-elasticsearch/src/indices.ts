import type { Client } from '@elastic/elasticsearch';
import { ThroughlineError } from '@throughline/core/errors';
import { FORMAT_VERSION } from '@throughline/core/ledger';
import { statusOf } from './failures.ts';
import { misfitField } from './fitting.ts';
import { INDICES, type Index, mappingOf } from './mappings.ts';
import type { ElasticsearchOptions } from './options.ts';

/** These are read by id, and refreshed before the odd search. Each refresh costs the cluster a segment. */
const RARELY_SEARCHED: readonly Index[] = ['cot-state', 'cot-staging', 'cot-superseded'];

export function fullName(index: Index, { indexPrefix }: Pick<ElasticsearchOptions, 'indexPrefix'>): string {
  return indexPrefix ? `${indexPrefix}_${index}` : index;
}

/** Creates the indices that a new store needs. Nothing is created unless all that exist are ours. */
export async function prepareIndices(client: Client, options: ElasticsearchOptions): Promise<void> {
  const missing = await missingIndices(client, options);
  await Promise.all(missing.filter((index) => index !== 'cot-ledger').map((index) => create(client, index, options)));
  if (missing.includes('cot-ledger')) await create(client, 'cot-ledger', options);
}

async function create(client: Client, index: Index, options: ElasticsearchOptions): Promise<void> {
  const settings = {
    number_of_shards: ['cot-state', 'cot-staging'].includes(index) ? 1 : options.shards,
    number_of_replicas: options.replicas,
    // Set outright, or the first search of an idle index would wait for the next refresh.
    refresh_interval: RARELY_SEARCHED.includes(index) ? '30s' : '1s',
    'merge.policy.expunge_deletes_allowed': 0,
  };
  try {
    await client.indices.create({ index: fullName(index, options), settings, mappings: mappingOf(index) });
  } catch (error) {
    // Another process may have created it meanwhile.
    if (statusOf(error) !== 400 || (await missingIndices(client, options)).includes(index)) throw error;
  }
}

async function missingIndices(client: Client, options: ElasticsearchOptions): Promise<Index[]> {
  const index = INDICES.map((name) => fullName(name, options));
  const found = await client.indices.getMapping({ index, ignore_unavailable: true });
  const present = new Set<Index>();
  for (const [name, { mappings }] of Object.entries(found)) {
    const mark: { index: Index; format: number } | undefined = mappings._meta?.throughline;
    if (!mark) {
      throw new ThroughlineError(
        'CONFLICT',
        `The cluster has an index "${name}" that Throughline did not create. It was left as it is. Set COT_INDEX_PREFIX to use other names.`,
      );
    }
    if (mark.format > FORMAT_VERSION) {
      throw new ThroughlineError(
        'FORMAT_TOO_NEW',
        `The index "${name}" has format ${mark.format}, and this Throughline reads up to format ${FORMAT_VERSION}. It was left as it is. Upgrade Throughline.`,
      );
    }
    const field = misfitField(mappingOf(mark.index).properties ?? {}, mappings.properties);
    if (field) {
      throw new ThroughlineError(
        'STORE_DAMAGED',
        `The index "${name}" does not map ${field} as Throughline did, so queries would miss records. It was left as it is. Restore the store from a snapshot.`,
      );
    }
    present.add(mark.index);
  }
  const missing = INDICES.filter((name) => !present.has(name));
  if (missing.length > 0 && present.has('cot-ledger')) {
    throw new ThroughlineError(
      'STORE_DAMAGED',
      `The store lacks ${missing.map((name) => fullName(name, options)).join(', ')}. The rest was left as it is. Restore the store from a snapshot.`,
    );
  }
  return missing;
}
