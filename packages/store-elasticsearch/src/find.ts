import type { estypes } from '@elastic/elasticsearch';
import {
  type AnyFind,
  type AnyMatch,
  type Collection,
  choicesOf,
  type MatchCount,
  type Matching,
  matchesOf,
  type Row,
  type Scope,
  type Search,
} from '@throughline/core/ports';
import { msearch, type SearchRequest, WINDOW } from './batches.ts';
import type { Cluster } from './cluster.ts';
import { type Document, rowOf } from './documents.ts';
import { anyOf, fittingRuns, pathOf, type Query, sortValue, whereQuery } from './filters.ts';
import { indexOf } from './mappings.ts';

/** One query's way through its hits. Past the cluster's window it goes on from the last hit, skipped ones included. */
class Pager {
  readonly rows: Row<Collection>[] = [];
  readonly #request: SearchRequest;
  #after: estypes.SortResults | undefined;
  #skip: number;
  #wanted: number;

  constructor({ from, order = [], descending, after, offset = 0, limit }: AnyFind, query: Query) {
    const keys = [...order, 'id'];
    const sort = keys.map((key) => ({ [pathOf(from, key)]: descending ? ('desc' as const) : ('asc' as const) }));
    this.#request = { index: indexOf(from), body: { query, sort, track_total_hits: false } };
    this.#after = after?.map((value, i) => sortValue(from, keys[i] ?? 'id', value));
    this.#skip = offset;
    this.#wanted = limit;
  }

  get done(): boolean {
    return this.#wanted <= 0;
  }

  next(): SearchRequest {
    const _source = this.#skip < WINDOW;
    const page = { from: this.#from(), size: this.#size(), _source, ...(this.#after && { search_after: this.#after }) };
    return { ...this.#request, body: { ...this.#request.body, ...page } };
  }

  take(hits: estypes.SearchHit<Document>[]): void {
    const exhausted = hits.length < this.#size();
    const skipped = Math.min(this.#skip - this.#from(), hits.length);
    this.#skip -= this.#from() + skipped;
    for (const { _source } of hits.slice(skipped)) this.rows.push(rowOf(_source as Document));
    this.#wanted = exhausted ? 0 : this.#wanted - (hits.length - skipped);
    this.#after = hits.at(-1)?.sort;
  }

  #from(): number {
    return this.#after || this.#skip >= WINDOW ? 0 : this.#skip;
  }

  #size(): number {
    return Math.min(WINDOW, this.#skip + this.#wanted) - this.#from();
  }
}

async function run(cluster: Cluster, pagers: readonly Pager[]): Promise<Row<Collection>[][]> {
  for (let open = pagers; ; ) {
    open = open.filter((pager) => !pager.done);
    if (open.length === 0) return pagers.map(({ rows }) => rows);
    const responses = await msearch<Document>(
      cluster,
      open.map((pager) => pager.next()),
    );
    for (const [i, { hits }] of responses.entries()) open[i]?.take(hits.hits);
  }
}

/** The query for a find's `where`. A list too long for one query is first turned into the ids that it matches. */
export async function selection(cluster: Cluster, scope: Scope, query: AnyFind): Promise<Query> {
  const runs = fittingRuns(matchesOf(query.where));
  if (runs.length <= 1) return whereQuery(scope, query.from, runs[0] ?? []);
  const first = { ...query, offset: 0, limit: (query.offset ?? 0) + query.limit };
  const found = await run(
    cluster,
    runs.map((matches) => new Pager(first, whereQuery(scope, query.from, matches))),
  );
  return whereQuery(scope, query.from, [{ id: { in: found.flat().map(({ id }) => id) } }]);
}

export async function find(cluster: Cluster, scope: Scope, queries: readonly AnyFind[]): Promise<Row<Collection>[][]> {
  const pagers = queries.map(async (query) => new Pager(query, await selection(cluster, scope, query)));
  return run(cluster, await Promise.all(pagers));
}

function hitsQuery(scope: Scope, query: Matching): Query {
  const { where = {} } = query;
  const words = choicesOf(query).map((phrases) =>
    anyOf(phrases.map((terms): Query => ({ match_phrase: { 'throughline.terms': terms.join(' ') } }))),
  );
  return whereQuery(scope, 'trace', words.length > 0 ? [where as AnyMatch] : [], words);
}

export async function search(cluster: Cluster, scope: Scope, query: Search): Promise<Row<'trace'>[]> {
  const { after, offset, limit } = query;
  const page: AnyFind = { from: 'trace', order: ['timestamp'], descending: true, after, offset, limit };
  const [rows] = await run(cluster, [new Pager(page, hitsQuery(scope, query))]);
  return rows as Row<'trace'>[];
}

export async function countMatches(cluster: Cluster, scope: Scope, query: MatchCount): Promise<number> {
  const body = { query: hitsQuery(scope, query), size: 0, track_total_hits: query.atMost ?? true };
  const [response] = await msearch(cluster, [{ index: indexOf('trace'), body }]);
  return totalOf(response);
}

export function totalOf(response: estypes.MsearchMultiSearchItem<unknown> | undefined): number {
  const total = response?.hits.total;
  return typeof total === 'object' ? total.value : (total ?? 0);
}
