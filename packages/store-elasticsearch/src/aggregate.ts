import type { estypes } from '@elastic/elasticsearch';
import { type AnyAggregate, type AnyFind, type Group, type Scalar, type Scope, typeOf } from '@throughline/core/ports';
import { msearch, type SearchRequest } from './batches.ts';
import type { Cluster } from './cluster.ts';
import { pathOf, type Query } from './filters.ts';
import { selection, totalOf } from './find.ts';
import { indexOf } from './mappings.ts';

const GROUPS_PER_PAGE = 2_000;

type Key = Record<string, Scalar | null>;
type Figures = Record<string, unknown>;

interface Groups {
  after_key?: Key;
  buckets: (Figures & { key: Key; doc_count: number })[];
}

function requestOf(
  { from, by = [], sum = [], min = [], max = [] }: AnyAggregate,
  query: Query,
  after?: Key,
): SearchRequest {
  const figures = Object.fromEntries(
    [...sum, ...min, ...max].map((field) => [`of_${field}`, { stats: { field: pathOf(from, field) } }]),
  );
  const sources = by.map((field) => ({ [field]: { terms: { field: pathOf(from, field), missing_bucket: true } } }));
  const groups = { composite: { size: GROUPS_PER_PAGE, sources, ...(after && { after }) }, aggs: figures };
  const aggs = by.length > 0 ? { groups } : figures;
  return { index: indexOf(from), body: { query, size: 0, track_total_hits: by.length === 0, aggs } };
}

function groupOf(
  { from, by = [], sum = [], min = [], max = [] }: AnyAggregate,
  key: Key,
  count: number,
  figures: Figures,
): Group {
  const typed = (field: string, value: Scalar | null): Scalar | null =>
    value !== null && typeOf(from, field) === 'time' ? new Date(value as number).toISOString() : value;
  const figure = (field: string, name: 'sum' | 'min' | 'max'): number | null => {
    const stats = figures[`of_${field}`] as estypes.AggregationsStatsAggregate | undefined;
    return stats?.count ? stats[name] : null;
  };
  return {
    key: by.map((field) => typed(field, key[field] ?? null)),
    count,
    sum: sum.map((field) => figure(field, 'sum')),
    min: min.map((field) => typed(field, figure(field, 'min'))),
    max: max.map((field) => typed(field, figure(field, 'max'))),
  };
}

interface Job {
  aggregate: AnyAggregate;
  query: Query;
  groups: Group[];
  after?: Key | undefined;
}

export async function aggregate(
  cluster: Cluster,
  scope: Scope,
  aggregates: readonly AnyAggregate[],
): Promise<Group[][]> {
  const jobs = await Promise.all(
    aggregates.map(async (one): Promise<Job> => {
      const all = { from: one.from, where: one.where, limit: Infinity } as AnyFind;
      return { aggregate: one, query: await selection(cluster, scope, all), groups: [] };
    }),
  );
  for (let open = jobs; open.length > 0; open = open.filter(({ after }) => after)) {
    const responses = await msearch(
      cluster,
      open.map((job) => requestOf(job.aggregate, job.query, job.after)),
    );
    for (const [i, job] of open.entries()) {
      const figures: Figures = responses[i]?.aggregations ?? {};
      if (!job.aggregate.by?.length) job.groups.push(groupOf(job.aggregate, {}, totalOf(responses[i]), figures));
      const { buckets = [], after_key } = (figures.groups ?? {}) as Partial<Groups>;
      for (const bucket of buckets) job.groups.push(groupOf(job.aggregate, bucket.key, bucket.doc_count, bucket));
      job.after = buckets.length === GROUPS_PER_PAGE ? after_key : undefined;
    }
  }
  return jobs.map(({ groups }) => groups);
}

/** The values of one of the ledger's fields, in order. */
export async function ledgerValues(
  cluster: Cluster,
  field: string,
  query: Query = { match_all: {} },
): Promise<string[]> {
  await cluster.refresh(['cot-ledger']);
  const values: string[] = [];
  for (let after: Key | undefined; ; ) {
    const composite = { size: GROUPS_PER_PAGE, sources: [{ value: { terms: { field } } }], ...(after && { after }) };
    const [response] = await msearch(cluster, [
      { index: 'cot-ledger', body: { query, size: 0, aggs: { groups: { composite } } } },
    ]);
    const { buckets = [], after_key } = (response?.aggregations?.groups ?? {}) as Partial<Groups>;
    for (const { key } of buckets) values.push(String(key.value));
    if (buckets.length < GROUPS_PER_PAGE) return values;
    after = after_key;
  }
}
