import type { Client, estypes } from '@elastic/elasticsearch';
import { ThroughlineError } from '@throughline/core/errors';
import { changesSince, LAYOUT_VERSION, layoutTooNew } from '@throughline/core/ports';
import { statusOf } from './failures.ts';
import { misfitField } from './fitting.ts';
import { addedName, INDICES, type Index, type Mark, mappingOf, stageField } from './mappings.ts';
import type { ElasticsearchOptions } from './options.ts';

/** These are read by id, and refreshed before the odd search. Each refresh costs the cluster a segment. */
const RARELY_SEARCHED: readonly Index[] = ['cot-state', 'cot-staging', 'cot-superseded'];

export function fullName(index: Index, { indexPrefix }: Pick<ElasticsearchOptions, 'indexPrefix'>): string {
  return indexPrefix ? `${indexPrefix}_${index}` : index;
}

export interface Survey {
  /** The layout that all of the store has reached. */
  layout: number;
  missing: Index[];
}

/** Creates the indices that a new store needs, and gives the layout. Nothing is created unless all that exist are ours. */
export async function prepareIndices(client: Client, options: ElasticsearchOptions): Promise<number> {
  const { layout, missing } = await survey(client, options);
  // What an older store lacks is for its upgrade to create.
  if (!missing.includes('cot-ledger')) return layout;
  await Promise.all(missing.filter((index) => index !== 'cot-ledger').map((index) => create(client, index, options)));
  await create(client, 'cot-ledger', options);
  // A process of another version may have created some of them first.
  return (await survey(client, options)).layout;
}

export async function create(client: Client, index: Index, options: ElasticsearchOptions): Promise<void> {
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
    if (statusOf(error) !== 400 || (await survey(client, options)).missing.includes(index)) throw error;
  }
}

/** Refuses indices that are foreign, newer or damaged. */
export async function survey(client: Client, options: ElasticsearchOptions): Promise<Survey> {
  const index = INDICES.map((name) => fullName(name, options));
  const found = await client.indices.getMapping({ index, ignore_unavailable: true });
  const marks = Object.entries(found).map(([name, { mappings }]) => checkedMark(name, mappings));
  const layout = Math.min(LAYOUT_VERSION, ...marks.map((mark) => mark.upgrading_from ?? mark.format));
  const missing = INDICES.filter((name) => !marks.some((mark) => mark.index === name));
  const coming = changesSince(layout).filter(({ what }) => what === 'index');
  const lost = missing.filter((name) => !coming.some(({ subject }) => subject === name));
  if (lost.length > 0 && !missing.includes('cot-ledger')) {
    throw new ThroughlineError(
      'STORE_DAMAGED',
      `The store lacks ${lost.map((name) => fullName(name, options)).join(', ')}. The rest was left as it is. Restore the store from a snapshot.`,
    );
  }
  return { layout, missing };
}

function checkedMark(name: string, mappings: estypes.MappingTypeMapping): Mark {
  const mark: Mark | undefined = mappings._meta?.throughline;
  if (!mark) {
    throw new ThroughlineError(
      'CONFLICT',
      `The cluster has an index "${name}" that Throughline did not create. It was left as it is. Set COT_INDEX_PREFIX to use other names.`,
    );
  }
  if (mark.format > LAYOUT_VERSION) throw layoutTooNew(`The index "${name}"`, mark.format);
  const field = misfitField(mappingOf(mark.index).properties ?? {}, mappings.properties, namesSince(mark.format));
  if (field) {
    throw new ThroughlineError(
      'STORE_DAMAGED',
      `The index "${name}" does not map ${field} as Throughline did, so queries would miss records. It was left as it is. Restore the store from a snapshot.`,
    );
  }
  return mark;
}

/** The names in a mapping that an index of this layout need not have yet. */
function namesSince(layout: number): Set<string> {
  const names = changesSince(layout).flatMap(({ subject, field, what }) =>
    field ? [subject, field, addedName(subject, field)] : [what],
  );
  for (let older = layout; older < LAYOUT_VERSION; older++) names.push('added', stageField(older));
  return new Set(names);
}
